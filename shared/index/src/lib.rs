//! Vectors in LanceDB.
