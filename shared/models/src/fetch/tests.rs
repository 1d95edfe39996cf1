//! Downloads from a local server that misbehaves to order.

use std::fs::{self, File};
use std::io::{Cursor, Write};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use sha2::{Digest, Sha256};
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpListener;

use super::catalog::Pinned;
use super::*;

const CONTENT: &[u8] = b"0123456789";

#[derive(Clone)]
enum Reply {
    Whole(Vec<u8>),
    /// Promises all of `CONTENT`, and hangs up after this many bytes.
    CutAfter(usize),
    /// `CONTENT` from this offset.
    From(usize),
    Status(u16),
    /// A status with one header line.
    Headed(u16, String),
}

fn whole(body: impl AsRef<[u8]>) -> Reply {
    Reply::Whole(body.as_ref().into())
}

fn pin(name: &'static str, content: &[u8]) -> Pinned {
    Pinned { name, bytes: content.len() as u64, sha256: hex::encode(Sha256::digest(content)).leak() }
}

struct Scene {
    cache: Cache,
    requests: Arc<Mutex<Vec<String>>>,
    folder: tempfile::TempDir,
}

impl Scene {
    /// An empty models folder, and a server that gives these replies in turn and then refuses to connect.
    async fn new(replies: Vec<Reply>) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let server = format!("http://user:secret@{}", listener.local_addr().unwrap());
        let requests = Arc::default();
        tokio::spawn(serve(listener, replies, Arc::clone(&requests)));
        let folder = tempfile::tempdir().unwrap();
        let downloader = Downloader { first_pause: Duration::ZERO };
        let index = format!("{server}/simple/");
        Self {
            cache: Cache {
                root: folder.path().into(),
                offline: false,
                hub: server,
                hub_token: Some("hf_token".into()),
                index,
                downloader,
            },
            requests,
            folder,
        }
    }

    async fn fetch(&self) -> Result<Vec<u8>, String> {
        let model = Published { owner: "owner", name: "model", commit: "abc", files: [pin("weights", CONTENT); 2] };
        self.cache.model(&model).await.map_err(|error| error.to_string())?;
        Ok(fs::read(self.file()).unwrap())
    }

    fn file(&self) -> PathBuf {
        self.folder.path().join("model/weights")
    }

    fn requests(&self) -> Vec<String> {
        self.requests.lock().unwrap().clone()
    }

    /// As a failing disk would, with the file's time unchanged.
    fn overwrite(&self, content: &[u8]) {
        let modified = fs::metadata(self.file()).unwrap().modified().unwrap();
        let mut file = File::create(self.file()).unwrap();
        file.write_all(content).unwrap();
        file.set_modified(modified).unwrap();
    }
}

async fn serve(listener: TcpListener, replies: Vec<Reply>, requests: Arc<Mutex<Vec<String>>>) {
    for reply in replies {
        let mut stream = BufReader::new(listener.accept().await.unwrap().0);
        let mut request = String::new();
        while stream.read_line(&mut request).await.unwrap() > "\r\n".len() {}
        requests.lock().unwrap().push(request);
        let (status, length, body) = match &reply {
            Reply::Whole(body) => (200, body.len(), &body[..]),
            Reply::CutAfter(sent) => (200, CONTENT.len(), &CONTENT[..*sent]),
            Reply::From(offset) => (206, CONTENT.len() - offset, &CONTENT[*offset..]),
            Reply::Status(status) | Reply::Headed(status, _) => (*status, 0, &[][..]),
        };
        let extra = if let Reply::Headed(_, header) = &reply { format!("{header}\r\n") } else { String::new() };
        let head = format!("HTTP/1.1 {status} X\r\n{extra}content-length: {length}\r\nconnection: close\r\n\r\n");
        stream.write_all(&[head.as_bytes(), body].concat()).await.unwrap();
    }
}

#[tokio::test]
async fn an_interrupted_download_leaves_no_file_and_the_next_resumes_it() {
    let scene = Scene::new(vec![Reply::CutAfter(4), Reply::Status(404), Reply::From(4)]).await;
    assert!(scene.fetch().await.is_err());
    assert!(!scene.file().exists());
    assert_eq!(scene.fetch().await.unwrap(), CONTENT);
    let last = &scene.requests()[2];
    assert!(last.starts_with("GET /owner/model/resolve/abc/weights ") && last.contains("range: bytes=4-"), "{last}");
}

#[tokio::test]
async fn transient_faults_are_retried_even_on_a_server_that_cannot_resume() {
    for replies in [
        vec![Reply::Status(503), Reply::Headed(429, "retry-after: 0".into()), Reply::CutAfter(4), whole(CONTENT)],
        vec![Reply::CutAfter(4), Reply::Status(416), whole(CONTENT)],
        vec![whole("<html>Sign in to the wifi</html>"), whole("012"), whole(CONTENT)],
    ] {
        assert_eq!(Scene::new(replies).await.fetch().await.unwrap(), CONTENT);
    }
}

#[tokio::test]
async fn a_rate_limit_is_waited_out_for_as_long_as_the_server_asks() {
    let limited = |header: &str| Reply::Headed(429, header.into());
    let replies = vec![limited("retry-after: 1"), limited(r#"ratelimit: "resolvers";r=0;t=1"#), whole(CONTENT)];
    let (scene, started) = (Scene::new(replies).await, Instant::now());
    assert_eq!(scene.fetch().await.unwrap(), CONTENT);
    assert!(started.elapsed() >= Duration::from_secs(2));
}

#[tokio::test]
async fn the_token_goes_to_the_hub_and_not_to_where_it_redirects() {
    let storage = Scene::new(vec![whole(CONTENT)]).await;
    let anonymous = |scene: &Scene| scene.cache.hub.replace("user:secret@", "");
    let mut hub = Scene::new(vec![Reply::Headed(302, format!("location: {}/blob", anonymous(&storage)))]).await;
    hub.cache.hub = anonymous(&hub);
    assert_eq!(hub.fetch().await.unwrap(), CONTENT);
    assert!(hub.requests()[0].contains("authorization: Bearer hf_token"));
    assert!(!storage.requests()[0].contains("hf_token"));
}

#[tokio::test]
async fn a_corrupt_download_is_never_kept() {
    let scene = Scene::new(vec![whole("012345678X"); 5]).await;
    assert!(scene.fetch().await.unwrap_err().ends_with("does not match its pinned checksum"));
    assert!(!scene.file().exists() && !scene.file().with_extension("part").exists());
}

#[tokio::test]
async fn a_refusal_is_not_retried_and_its_error_hides_the_password() {
    let scene = Scene::new(vec![Reply::Status(403), whole(CONTENT)]).await;
    let message = scene.fetch().await.unwrap_err();
    assert!(message.contains("/abc/weights") && message.contains("403") && !message.contains("secret"), "{message}");
}

#[tokio::test]
async fn fetches_that_start_together_download_once() {
    let scene = Scene::new(vec![whole(CONTENT); 3]).await;
    tokio::try_join!(scene.fetch(), scene.fetch(), scene.fetch()).unwrap();
    assert_eq!(scene.requests().len(), 1);
}

#[tokio::test]
async fn a_damaged_file_is_named_offline_and_replaced_online() {
    let mut scene = Scene::new(vec![whole(CONTENT); 3]).await;
    scene.fetch().await.unwrap();
    for damaged in ["01234", "012345678X"] {
        scene.overwrite(damaged.as_bytes());
        scene.cache.offline = true;
        assert!(scene.fetch().await.unwrap_err().contains("model/weights is damaged"));
        scene.cache.offline = false;
        assert_eq!(scene.fetch().await.unwrap(), CONTENT);
    }
}

#[tokio::test]
async fn a_filled_folder_serves_though_nothing_can_be_written_beside_its_files() {
    let scene = Scene::new(Vec::new()).await;
    // Folders in the way stop even root, whom permissions would not.
    for suffix in ["lock", "part"] {
        fs::create_dir_all(scene.file().with_extension(suffix)).unwrap();
    }
    fs::write(scene.file(), CONTENT).unwrap();
    assert_eq!(scene.fetch().await.unwrap(), CONTENT);
}

#[tokio::test]
async fn the_runtime_comes_out_of_a_wheel_on_a_private_index() {
    let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
    writer.start_file("onnxruntime/capi/library", zip::write::SimpleFileOptions::default()).unwrap();
    writer.write_all(CONTENT).unwrap();
    let archive = writer.finish().unwrap().into_inner();
    let wheel = Wheel { platform: "test", archive: pin("ort.whl", &archive), library: pin("library", CONTENT) };
    let page = r#"<a href="/old-ort.whl">old</a> <a href='../../files/ort.whl?a=1&amp;b=2#sha256=0'>ort.whl</a>"#;
    let scene = Scene::new(vec![whole("<html></html>"), whole(page), whole(archive)]).await;

    assert!(scene.cache.library(&wheel).await.unwrap_err().to_string().ends_with("does not list ort.whl"));
    let library = scene.cache.library(&wheel).await.unwrap();
    assert_eq!(fs::read(&library).unwrap(), CONTENT);
    assert!(!library.with_file_name("ort.whl").exists());
    let last = &scene.requests()[2];
    assert!(last.starts_with("GET /files/ort.whl?a=1&b=2 ") && last.contains("authorization: Basic"), "{last}");
    assert!(!scene.requests().concat().contains("hf_token"));
}
