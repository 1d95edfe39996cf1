//! Declares an endpoint once, for the router and for the OpenAPI document.

use axum::{
    Json,
    http::StatusCode,
    response::{IntoResponse, Response},
};
use serde::Serialize;
use utoipa_axum::router::OpenApiRouter;

use crate::app::App;

pub(super) type Routes = OpenApiRouter<App>;

/// Makes a handler of each endpoint, and a `routes` function that has them all.
///
/// ```text
/// ["Its tag"]
///
/// /// Its summary
/// ///
/// /// Its description.
/// patch "/v1/users/{user}/memories/{id}" => OK "What the reply holds."
/// fn edit_memory(user: Writer, id: Id<MemoryId>, wait: Query<Wait>; patch: Json<MemoryPatch>) -> Memory {
///     user.edit_memory(id, patch, wait).await?
/// }
/// ```
///
/// The first argument is the service's handle, and so says who may call it. The others are extractors, each bound to the
/// value inside it, and the one after `;` reads the body. The document lists just these, so it cannot fall out of step.
macro_rules! endpoints {
    ($([$tag:tt] $(
        $(#[doc = $doc:tt])+
        $method:ident $path:tt => $status:ident $description:tt
        fn $name:ident(
            $handle:ident: $Handle:ident
            $(, $argument:ident: $Extractor:ident $(<$Value:ident>)?)*
            $(; $body:ident: $Body:ident<$Request:ty>)?
        ) $(-> $Reply:ty)? { $($call:tt)* }
    )+)+) => {
        pub(super) fn routes() -> $crate::routes::endpoint::Routes {
            $crate::routes::endpoint::Routes::new() $($(.routes(utoipa_axum::routes!($name)))+)+
        }

        $($(
            $(#[doc = $doc])+
            #[utoipa::path(
                $method, path = $path, tag = $tag, $(request_body = $Request,)?
                params(crate::auth::Authorized<$Handle> $(, $Extractor $(<$Value>)?)*),
                responses((status = $status, description = $description $(, body = $Reply)?)),
            )]
            async fn $name(
                $handle: $crate::auth::Authorized<$Handle>,
                $($argument: $Extractor $(<$Value>)?,)*
                $($body: $Body<$Request>)?
            ) -> $crate::error::Result<axum::response::Response> {
                let $crate::auth::Authorized($handle) = $handle;
                $(let $Extractor($argument) = $argument;)*
                $(let $Body($body) = $body;)?
                let reply $(: $Reply)? = { $($call)* };
                Ok($crate::routes::endpoint::respond(axum::http::StatusCode::$status, reply))
            }
        )+)+
    };
}
pub(super) use endpoints;

pub(super) fn respond(status: StatusCode, reply: impl Serialize) -> Response {
    if status == StatusCode::NO_CONTENT { status.into_response() } else { (status, Json(reply)).into_response() }
}
