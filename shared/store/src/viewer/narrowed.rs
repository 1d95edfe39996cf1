//! A connection on which the tables hold only what one viewer sees.
//!
//! An agent's statement gets [`SEEN`] put in front of it, as `WITH` queries that have the names of the tables. So a query
//! has no filter to forget. Postgres inlines the ones that are used, and plans as if the filters had been written in.
//! The owner's statements go through unchanged.

use sea_orm::{
    ConnectionTrait, DatabaseExecutor, DbBackend, DbErr, ExecResult, QueryResult, Statement, Values,
    prelude::async_trait::async_trait,
};

const SEEN: &str = include_str!("seen.sql");

#[derive(Debug)]
pub struct ViewerConnection<'a> {
    pub(crate) whole: DatabaseExecutor<'a>,
    pub(crate) agent: Option<&'a str>,
}

impl<'a> ViewerConnection<'a> {
    pub(crate) fn owners(whole: impl Into<DatabaseExecutor<'a>>) -> Self {
        Self { whole: whole.into(), agent: None }
    }

    /// Postgres refuses the result if the statement starts `WITH RECURSIVE`, or has a `WITH` query that is named like a
    /// table. Put such a query in a subquery.
    fn narrow(&self, mut statement: Statement) -> Statement {
        let Some(agent) = self.agent else { return statement };
        let Values(values) = statement.values.get_or_insert(Values(Vec::new()));
        values.push(agent.into());
        let seen = SEEN.replace("$agent", &format!("${}", values.len()));
        statement.sql = match statement.sql.trim_start().strip_prefix("WITH ") {
            Some(own) => format!("WITH {seen}, {own}"),
            None => format!("WITH {seen} {}", statement.sql),
        };
        statement
    }
}

#[async_trait]
impl ConnectionTrait for ViewerConnection<'_> {
    fn get_database_backend(&self) -> DbBackend {
        self.whole.get_database_backend()
    }

    async fn execute_raw(&self, statement: Statement) -> Result<ExecResult, DbErr> {
        self.whole.execute_raw(self.narrow(statement)).await
    }

    #[expect(clippy::disallowed_methods, reason = "it passes on its caller's text")]
    async fn execute_unprepared(&self, sql: &str) -> Result<ExecResult, DbErr> {
        self.execute_raw(Statement::from_string(self.get_database_backend(), sql)).await
    }

    async fn query_one_raw(&self, statement: Statement) -> Result<Option<QueryResult>, DbErr> {
        self.whole.query_one_raw(self.narrow(statement)).await
    }

    async fn query_all_raw(&self, statement: Statement) -> Result<Vec<QueryResult>, DbErr> {
        self.whole.query_all_raw(self.narrow(statement)).await
    }
}
