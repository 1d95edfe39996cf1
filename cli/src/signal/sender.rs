//! An entry of the allow list.

use std::str::FromStr;

use nightjar_protocol::check_name;
use uuid::Uuid;

use crate::client::user_name;

#[derive(Debug, Clone, PartialEq)]
pub(super) struct Sender {
    /// Their number or their UUID, as signal-cli writes it.
    pub address: String,
    pub user: String,
}

impl FromStr for Sender {
    type Err = String;

    fn from_str(entry: &str) -> Result<Self, String> {
        let (address, user) = entry.split_once('=').map_or((entry, None), |(address, user)| (address, Some(user)));
        let address = match address.trim().parse::<Uuid>() {
            Ok(uuid) => uuid.to_string(),
            Err(_) => phone_number(address).map_err(|error| format!("{error}, or a Signal UUID"))?,
        };
        let user = user.map_or_else(|| Ok(format!("signal:{address}")), |user| user_name(user.trim()))?;
        check_name("user", &user).map_err(|error| error.to_string())?;
        Ok(Self { address, user })
    }
}

/// A number in E.164 form.
pub(super) fn phone_number(text: &str) -> Result<String, &'static str> {
    let is_digits = |digits: &str| (7..=15).contains(&digits.len()) && digits.bytes().all(|byte| byte.is_ascii_digit());
    match text.trim() {
        number if number.strip_prefix('+').is_some_and(is_digits) => Ok(number.to_owned()),
        _ => Err("give a number with its country code and no spaces, such as +15555550100"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sender_is_a_number_or_a_uuid_with_a_user() {
        let read = |entry: &str| entry.parse().map(|Sender { address, user }| format!("{address} {user}"));
        assert_eq!(read("+15555550101").unwrap(), "+15555550101 signal:+15555550101");
        assert_eq!(read(" 7CCAE375CD514C828B1E7BE3280AA485=a=b").unwrap(), "7ccae375-cd51-4c82-8b1e-7be3280aa485 a=b");
        for wrong in ["", "*", "5555550101", "+1 555 555 0101", "+15555550101=", "+15555550101=.."] {
            assert!(read(wrong).is_err(), "{wrong}");
        }
    }
}
