//! Gives the scratch memory of loading a model back to the system.

/// Loads a model off the async threads. Quantising its weights and parsing its tokenizer free more memory than the
/// model keeps, and glibc would hold on to all of it.
pub(crate) async fn loading<T: Send + 'static>(load: impl FnOnce() -> T + Send + 'static) -> T {
    crate::blocking(|| {
        let model = load();
        #[cfg(all(target_os = "linux", target_env = "gnu"))]
        malloc_trim(0);
        model
    })
    .await
}

// SAFETY: this is glibc's signature. The function is thread-safe, takes any value, and touches only free memory.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[expect(unsafe_code, reason = "the standard library has no way to trim the heap")]
unsafe extern "C" {
    safe fn malloc_trim(keep_bytes: usize) -> std::ffi::c_int;
}
