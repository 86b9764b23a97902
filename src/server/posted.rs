//! Reads a posted form, with any files in it, before its route sees the request.

use axum::body::{Body, Bytes};
use axum::extract::{FromRequest, Multipart, Request};
use axum::http::header::CONTENT_TYPE;
use axum::http::{Method, StatusCode};
use axum::middleware::Next;
use axum::response::Response;

use super::refusal::Asker;
use crate::form::{Fields, upload};

/// The largest form, in bytes: a page's state, its typed text and a file, each at its limit.
pub const MAX_BYTES: usize = 8_000_000;
pub const BROKEN: &str = "The request did not arrive whole. Send it again.";

/// What a POST held. It rides in the request's extensions.
#[derive(Clone)]
pub struct Posted(pub Fields);

pub async fn receive(request: Request, next: Next) -> Response {
    if request.method() != Method::POST {
        return next.run(request).await;
    }
    let (mut parts, body) = request.into_parts();
    match read(Request::from_parts(parts.clone(), body)).await {
        Ok(fields) if fields.len() < Fields::MAX => {
            parts.extensions.insert(Posted(fields));
            next.run(Request::from_parts(parts, Body::empty())).await
        }
        Ok(_) | Err(StatusCode::PAYLOAD_TOO_LARGE) => too_large(),
        Err(status) => Asker::Person.refuse(status, BROKEN),
    }
}

pub fn too_large() -> Response {
    let (megabytes, fields) = (MAX_BYTES / 1_000_000, Fields::MAX);
    let why = format!(
        "That is more than one form can send: {megabytes} MB, in under {fields} fields. \
         Go back, and send less at a time."
    );
    Asker::Person.refuse(StatusCode::PAYLOAD_TOO_LARGE, &why)
}

async fn read(request: Request) -> Result<Fields, StatusCode> {
    if request
        .headers()
        .get(CONTENT_TYPE)
        .is_none_or(|it| !it.as_bytes().starts_with(b"multipart/"))
    {
        let body = Bytes::from_request(request, &()).await.map_err(|error| error.status())?;
        return Ok(Fields::parse(&String::from_utf8_lossy(&body)));
    }
    let mut form = Multipart::from_request(request, &()).await.map_err(|error| error.status())?;
    let (mut fields, mut files) = (Fields::default(), Vec::<(String, String)>::new());
    while let Some(field) = form.next_field().await.map_err(|error| error.status())? {
        let (name, file) =
            (field.name().unwrap_or("").to_owned(), field.file_name().map(str::to_owned));
        let bytes = field.bytes().await.map_err(|error| error.status())?;
        match (file.as_deref(), files.last_mut()) {
            (None, _) => fields.push(&name, &String::from_utf8_lossy(&bytes)),
            // No file was chosen.
            (Some(""), _) => {}
            (Some(file), Some((last, text))) if *last == name => {
                text.extend(["\n", &upload::contents(file, Some(&bytes))]);
            }
            (Some(file), _) => files.push((name, upload::contents(file, Some(&bytes)))),
        }
    }
    files.iter().for_each(|(name, text)| fields.push(name, text));
    Ok(fields)
}

#[cfg(test)]
mod tests {
    use tower::ServiceExt;

    use super::*;

    #[tokio::test]
    async fn a_form_is_refused_just_past_its_size_and_its_number_of_fields() {
        let app = crate::server::tests::app("");
        for (body, is_refused) in [
            ("a".repeat(MAX_BYTES + 1), true),
            ("a&".repeat(Fields::MAX), true),
            ("a&".repeat(Fields::MAX - 1), false),
        ] {
            let request = Request::post("/lab").body(Body::from(body)).unwrap();
            let status = app.clone().oneshot(request).await.unwrap().status();
            assert_eq!(status == StatusCode::PAYLOAD_TOO_LARGE, is_refused);
        }
    }
}
