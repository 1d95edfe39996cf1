/// Declares an enum whose variants have one spelling, in snake case, in JSON, OpenAPI, Postgres and logs.
///
/// The calling crate must depend on `sea-orm`, `serde`, `strum` and `utoipa`.
#[macro_export]
macro_rules! text_enum {
    ($(#[$meta:meta])* $visibility:vis enum $name:ident { $($variants:tt)* }) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(serde::Serialize, serde::Deserialize, utoipa::ToSchema, sea_orm::DeriveValueType)]
        #[derive(strum::Display, strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
        #[serde(rename_all = "snake_case")]
        #[strum(serialize_all = "snake_case")]
        #[sea_orm(value_type = "String")]
        $(#[$meta])*
        $visibility enum $name { $($variants)* }
    };
}
