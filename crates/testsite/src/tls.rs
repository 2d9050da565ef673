//! Certificates that no authority has signed.

use std::sync::Arc;

use rustls::ServerConfig;

/// A server's settings with a self-signed certificate for these names, and that certificate.
pub fn self_signed(names: &[&str], expired: bool) -> (ServerConfig, Vec<u8>) {
    let key = rcgen::KeyPair::generate().expect("a key");
    let names: Vec<_> = names.iter().map(|&name| name.to_owned()).collect();
    let mut params = rcgen::CertificateParams::new(names).expect("valid names");
    if expired {
        params.not_after = rcgen::date_time_ymd(2001, 1, 1);
    }
    let certificate = params.self_signed(&key).expect("a certificate").der().clone();
    #[allow(deprecated)]
    let provider = Arc::new(rustls::crypto::ring::default_provider());
    let config = ServerConfig::builder_with_provider(provider)
        .with_safe_default_protocol_versions()
        .expect("a version that ring has")
        .with_no_client_auth()
        .with_single_cert(vec![certificate.clone()], key.serialize_der().try_into().expect("a key in DER"))
        .expect("a key that fits its certificate");
    (config, certificate.to_vec())
}
