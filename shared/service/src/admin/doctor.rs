//! Checking the stored data against its invariants.

use nightjar_core::UserId;
use nightjar_doctor::Doctor;
use nightjar_protocol::{Finding, Paging, Report};
use nightjar_store::Direction;

use crate::{access::Admin, error::Result};

impl Admin {
    /// Examines one page of users. An operator's pages cover every tenant.
    pub async fn examine(&self, paging: &Paging) -> Result<Report> {
        let (store, doctor, request) = (self.ledger().store(), Doctor(self.ledger()), paging.request::<UserId>()?);
        let only = (!self.is_operator()).then_some(self.grant.tenant);
        let page = if only.is_some() {
            self.tenant.users(Direction::OldestFirst, request).await?
        } else {
            store.all_users(request).await?
        };

        let mut items = if request.after.is_none() { doctor.examine_erasures(only).await? } else { Vec::new() };
        for user in &page.items {
            let Some(scope) = store.user(user.id).await? else { continue };
            // An operator sees other tenants' ids, but not their users' names.
            let name = user.name.clone().filter(|_| user.tenant_id == self.grant.tenant);
            let findings = doctor.examine(user.id, self.service.recall.embedded_records(&scope)).await?;
            items.extend(findings.into_iter().map(|finding| Finding { user: name.clone(), ..finding }));
        }
        Ok(Report { items, users: page.items.len(), next_cursor: page.next.map(|next| next.to_string()) })
    }

    /// Examines them, and starts to repair what is derived.
    pub async fn repair(&self, paging: &Paging) -> Result<Report> {
        let mut report = self.examine(paging).await?;
        for finding in &mut report.items {
            finding.repairing = Doctor(self.ledger()).repair(finding).await?;
        }
        Ok(report)
    }
}
