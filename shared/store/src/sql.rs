//! Statements, and the register of their texts.
//!
//! Only the macros make an [`Sql`] from text, and they register that text. The `statements` test prepares all that is
//! [`registered`], so a misspelt column fails there. `clippy.toml` forbids the other ways to run a text.

#![expect(clippy::disallowed_methods, reason = "the macros register each text before it comes here")]

#[doc(hidden)]
pub use inventory::submit;
use sea_orm::{
    DbBackend, Statement, Value,
    sea_query::{Expr, SelectStatement},
};

/// A statement with its values.
#[derive(Debug, Clone)]
pub struct Sql(pub(crate) Statement);

impl From<&SelectStatement> for Sql {
    fn from(select: &SelectStatement) -> Self {
        Self(DbBackend::Postgres.build(select))
    }
}

/// Every statement in this program, and a `SELECT` of each expression and of each table's columns: (file, text).
pub fn registered() -> impl Iterator<Item = (&'static str, String)> {
    inventory::iter::<Text>.into_iter().map(|text| (text.0, text.1()))
}

/// Like [`sql!`](crate::sql!), for a text that is in a file and has `$1`, `$2` and so on. The values follow it.
#[macro_export]
macro_rules! positional_sql {
    ($text:expr $(, $value:expr)* $(,)?) => {{
        $crate::register_sql!($text);
        $crate::sql::statement($text, vec![$($crate::sql::bind(&$value)),*])
    }};
}

#[doc(hidden)]
#[macro_export]
macro_rules! register_sql {
    ($text:expr) => {
        $crate::sql::submit!($crate::sql::Text(file!(), || $text.to_string()));
    };
}

#[doc(hidden)]
pub struct Text(pub &'static str, pub fn() -> String);

inventory::collect!(Text);

#[doc(hidden)]
pub fn bind<T>(value: &(impl Into<T> + Clone)) -> T {
    value.clone().into()
}

#[doc(hidden)]
pub fn statement(text: &'static str, values: Vec<Value>) -> Sql {
    Sql(Statement::from_sql_and_values(DbBackend::Postgres, text, values))
}

#[doc(hidden)]
pub fn expr(text: &'static str, values: Vec<Expr>) -> Expr {
    Expr::cust_with_exprs(text, values)
}
