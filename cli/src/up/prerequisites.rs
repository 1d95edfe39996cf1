//! Saying how to get the servers that are missing.

use std::{env, fs};

use itertools::Itertools;
use serde::Deserialize;

#[derive(Clone, Copy)]
pub(super) enum Server {
    Postgres,
    Redis,
}

#[derive(Deserialize)]
struct Platforms {
    platform: Vec<Platform>,
}

#[derive(Deserialize)]
struct Platform {
    ids: Vec<String>,
    install: String,
    postgres: String,
    redis: String,
}

pub(super) fn how_to_get(missing: &[Server]) -> String {
    advice(missing, &fs::read_to_string("/etc/os-release").unwrap_or_else(|_| format!("ID={}", env::consts::OS)))
}

fn advice(missing: &[Server], os_release: &str) -> String {
    let each = |postgres: &str, redis: &str, between: &str| {
        let word = |server: &Server| match server {
            Server::Postgres => postgres,
            Server::Redis => redis,
        };
        missing.iter().map(word).join(between)
    };
    let install = match platform(os_release) {
        Some(Platform { install, postgres, redis, .. }) => format!("run `{install} {}`", each(&postgres, &redis, " ")),
        None => format!("put {} on the PATH", each("`postgres` with `initdb`", "`redis-server`", " and ")),
    };
    let (names, variables) = (each("Postgres", "Redis", " or "), each("DATABASE_URL", "REDIS_URL", " and "));
    format!("cannot find {names}: {install}, or set {variables} to use what runs elsewhere")
}

fn platform(os_release: &str) -> Option<Platform> {
    let values = os_release.lines().filter_map(|line| line.strip_prefix("ID=").or(line.strip_prefix("ID_LIKE=")));
    let own = values.flat_map(|value| value.split([' ', '"', '\''])).collect_vec();
    let Platforms { platform: known } = toml::from_str(include_str!("platforms.toml")).ok()?;
    known.into_iter().find(|platform| platform.ids.iter().any(|id| own.contains(&id.as_str())))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_platform_is_told_its_own_command() {
        for (os_release, command) in [
            ("NAME=Debian\nID=debian", "`sudo apt install postgresql redis-server`"),
            ("ID=linuxmint\nID_LIKE=\"ubuntu debian\"", "`sudo apt install postgresql redis-server`"),
            ("ID=\"rocky\"\nID_LIKE=\"rhel centos fedora\"", "`sudo dnf install postgresql-server valkey`"),
            ("ID=manjaro\nID_LIKE=arch", "`sudo pacman -S postgresql valkey`"),
            ("ID=macos", "`brew install postgresql@17 redis`"),
            ("ID=nixos\nVARIANT_ID=arch", "put `postgres` with `initdb` and `redis-server` on the PATH"),
        ] {
            let said = advice(&[Server::Postgres, Server::Redis], os_release);
            assert!(said.contains(command) && said.contains("DATABASE_URL and REDIS_URL"), "{said}");
        }
        assert!(!advice(&[Server::Redis], "ID=debian").to_lowercase().contains("postgres"));
    }
}
