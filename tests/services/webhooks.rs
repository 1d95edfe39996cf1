//! Receivers that have gone, and receivers behind TLS.

use reqwest::Method;
use serde_json::{Value, json};

use crate::support::{Api, Receiver, eventually};

/// Waits until a delivery is in this state, and gives its job.
async fn delivery(api: &Api, status: &str) -> Value {
    let look = async || api.get(&format!("/v1/jobs?queue=webhook&status={status}")).await["items"].get(0).cloned();
    eventually(&format!("a delivery is {status}"), look).await
}

#[tokio::test]
async fn a_receiver_that_answers_410_is_disabled_until_its_address_is_given_again() {
    let (api, receiver) = (Api::new_tenant().await, Receiver::start().await);
    let webhook = receiver.add_to(&api, json!(["transcript.done"])).await;
    receiver.answer_with(Some(410));
    api.say("maya", "2024-05-08", "I keep bees.").await;
    let dead = delivery(&api, "dead").await;
    assert!(dead["attempts"] == 1 && dead["error"].as_str().unwrap().contains("410 Gone"), "{dead}");
    assert!(api.get("/v1/webhooks").await["items"][0]["disabled_at"].is_string());

    api.say("maya", "2024-05-09", "I keep goats.").await;
    assert_eq!(api.get("/v1/jobs?queue=webhook").await["items"].as_array().unwrap().len(), 1);

    receiver.answer_with(Some(200));
    let path = format!("/v1/webhooks/{}", webhook["id"].as_str().unwrap());
    assert!(api.send(Method::PATCH, &path, json!({"url": receiver.url})).await.ok()["disabled_at"].is_null());
    let transcript = api.say("maya", "2024-05-10", "I keep hens.").await;
    assert_eq!(receiver.got(2).await[1].body["data"]["transcript_id"], transcript["id"]);
}

/// macOS takes its trusted certificates from the keychain, which a test cannot add to.
#[cfg(target_os = "linux")]
mod https {
    use std::sync::Arc;

    use rustls::{
        ServerConfig,
        crypto::aws_lc_rs,
        pki_types::{CertificateDer, PrivateKeyDer, pem::PemObject},
    };
    use tokio::{
        io::copy_bidirectional,
        net::{TcpListener, TcpStream},
    };
    use tokio_rustls::TlsAcceptor;
    use url::Url;

    use super::*;
    use crate::{services::certificate::Certificate, support::Stack};

    /// A receiver whose address is that of a TLS proxy in front of it.
    async fn receiver_with(certificate: &Certificate) -> Receiver {
        let chain = vec![CertificateDer::from_pem_file(&certificate.file).unwrap()];
        let key = PrivateKeyDer::from_pem_file(&certificate.key_file).unwrap();
        let config = ServerConfig::builder_with_provider(Arc::new(aws_lc_rs::default_provider()));
        let config = config.with_safe_default_protocol_versions().unwrap().with_no_client_auth();
        let acceptor = TlsAcceptor::from(Arc::new(config.with_single_cert(chain, key).unwrap()));

        let (mut receiver, listener) = (Receiver::start().await, TcpListener::bind("127.0.0.1:0").await.unwrap());
        let plain_port = Url::parse(&receiver.url).unwrap().port().unwrap();
        receiver.url = format!("https://localhost:{}/hook", listener.local_addr().unwrap().port());
        tokio::spawn(async move {
            while let Ok((client, _)) = listener.accept().await {
                let handshake = acceptor.accept(client);
                tokio::spawn(async move {
                    let mut client = handshake.await?;
                    copy_bidirectional(&mut client, &mut TcpStream::connect(("127.0.0.1", plain_port)).await?).await
                });
            }
        });
        receiver
    }

    #[tokio::test]
    async fn an_event_reaches_a_receiver_with_a_trusted_certificate_and_no_other() {
        let (trusted, unknown) = (Certificate::new(), Certificate::new());
        let stack = Stack::start(&[("NIGHTJAR_WEBHOOK_ALLOW", "127.0.0.1"), ("SSL_CERT_FILE", &trusted.file)]).await;
        let (api, genuine, impostor) = (stack.admin(), receiver_with(&trusted).await, receiver_with(&unknown).await);
        for receiver in [&genuine, &impostor] {
            receiver.add_to(&api, json!(["transcript.done"])).await;
        }
        let transcript = api.say("maya", "2024-05-08", "I keep bees.").await;

        assert_eq!(genuine.got(1).await[0].body["data"]["transcript_id"], transcript["id"]);
        let refused = delivery(&api, "retrying").await;
        assert!(refused["error"].as_str().unwrap().contains("certificate"), "{refused}");
        assert!(impostor.got(0).await.is_empty());
    }
}
