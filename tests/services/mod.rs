//! Nightjar agrees with the services around it.

mod certificate;
mod kubernetes;
mod llm;
mod mcp;
mod postgres;
mod redis;
mod webhooks;

fn free_port() -> u16 {
    std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port()
}
