//! New ids for an imported user's records.

use uuid::Uuid;

/// A UUIDv7's two runs of bits that are neither its time, its version nor its variant.
const LOW_BITS: u32 = 62;
const LOW: u128 = (1 << LOW_BITS) - 1;
const HIGH_AT: u32 = 64;
const HIGH: u128 = 0xfff << HIGH_AT;

/// Adds one secret number to the 74 free bits of every id in a file.
///
/// So the ids still refer to each other and keep their order, with no table of them in memory. And whatever ids the file
/// names, they become ones that its author cannot choose, and that no other record has.
pub(super) struct NewIds(u128);

impl NewIds {
    pub(super) fn generate() -> Self {
        Self(free_bits(Uuid::new_v4().as_u128()))
    }

    pub(super) fn of(&self, old: Uuid) -> Uuid {
        let old = old.as_u128();
        let sum = free_bits(old) + self.0;
        Uuid::from_u128((old & !(HIGH | LOW)) | (((sum >> LOW_BITS) << HIGH_AT) & HIGH) | (sum & LOW))
    }
}

fn free_bits(id: u128) -> u128 {
    (((id & HIGH) >> HIGH_AT) << LOW_BITS) | (id & LOW)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn new_ids_keep_their_order_time_and_version_and_differ_with_each_import() {
        let (one, other) = (NewIds::generate(), NewIds::generate());
        let old: Vec<_> = (0..1_000).map(|_| Uuid::now_v7()).collect();
        let new: Vec<_> = old.iter().map(|&id| one.of(id)).collect();
        assert!(new.is_sorted_by(|a, b| a < b));
        for (old, new) in old.into_iter().zip(new) {
            assert_eq!((old.get_timestamp(), old.get_variant()), (new.get_timestamp(), new.get_variant()));
            assert!(new != old && new != other.of(old));
        }
        assert_ne!(one.of(Uuid::nil()), Uuid::nil());
    }
}
