//! A transaction pooler in front of Postgres.

use nightjar_store::{Store, StoreError};
use tokio::{
    io::{self, AsyncReadExt, AsyncWriteExt},
    net::{TcpListener, TcpStream},
};

use crate::support::Stack;

fn frame(tag: u8, body: &[u8]) -> Vec<u8> {
    [&[tag][..], &(body.len() as u32 + 4).to_be_bytes(), body].concat()
}

async fn read_frame_body(client: &mut TcpStream) -> io::Result<usize> {
    let mut body = vec![0; client.read_u32().await? as usize - 4];
    client.read_exact(&mut body).await
}

/// Speaks as a pooler does that has one session for all its clients: every query gives that session's number.
async fn serve(mut client: TcpStream) -> io::Result<()> {
    let integer_column = frame(b'T', b"\0\x01pid\0\0\0\0\0\0\0\0\0\0\x17\0\x04\xff\xff\xff\xff\0\0");
    let result = [integer_column, frame(b'D', b"\0\x01\0\0\0\x017"), frame(b'C', b"SELECT 1\0")].concat();
    read_frame_body(&mut client).await?;
    client.write_all(&frame(b'R', &[0; 4])).await?;
    loop {
        client.write_all(&frame(b'Z', b"T")).await?;
        let tag = client.read_u8().await?;
        read_frame_body(&mut client).await?;
        if tag == b'Q' {
            client.write_all(&result).await?;
        }
    }
}

#[tokio::test]
async fn a_transaction_pooler_is_refused_and_postgres_itself_is_not() {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("postgres://maya@{}/memory?sslmode=disable", listener.local_addr().unwrap());
    tokio::spawn(async move {
        while let Ok((client, _)) = listener.accept().await {
            tokio::spawn(serve(client));
        }
    });
    let outcome = Store::connect(&url, 2).await.unwrap().refuse_pooler().await;
    assert!(matches!(outcome, Err(StoreError::Pooled)), "{outcome:?}");
    Stack::shared().await.store().await.refuse_pooler().await.unwrap();
}
