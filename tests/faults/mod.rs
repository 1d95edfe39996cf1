//! A transcript that got its 202 takes effect exactly once, or fails where an admin can see it and retry it.
//!
//! Each test breaks real processes, and ends in [`Scene::is_sound`].

mod backlog;
mod doctor;
mod index;
mod models;
mod scene;
mod schedules;
mod servers;
mod soak;
mod turns;
mod workers;

use scene::{Scene, sample};
