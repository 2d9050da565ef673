//! TLS settings. The machine's certificates are slow to load, so that waits for the first https URL.

use std::sync::{Arc, OnceLock};

use rustls::client::danger::ServerCertVerifier;
use rustls::crypto::{CryptoProvider, ring};
use rustls::pki_types::CertificateDer;
use rustls::{ClientConfig, Error, RootCertStore};
use rustls_platform_verifier::Verifier;
use whybot_core::Failure;

#[derive(Debug)]
pub(crate) struct Tls {
    provider: Arc<CryptoProvider>,
    extra_roots: Vec<CertificateDer<'static>>,
    verifying: OnceLock<Result<ClientConfig, Error>>,
    unused: OnceLock<Result<ClientConfig, Error>>,
}

impl Tls {
    // rustls deprecates ring for having no post-quantum key exchange. whybot sends no secret, and
    // the other provider is slow to build.
    #[allow(deprecated)]
    pub(crate) fn new(extra_roots: Vec<Vec<u8>>) -> Self {
        Self {
            provider: Arc::new(ring::default_provider()),
            extra_roots: extra_roots.into_iter().map(CertificateDer::from).collect(),
            verifying: OnceLock::new(),
            unused: OnceLock::new(),
        }
    }

    /// reqwest wants settings even for plain http, and there gets ones that trust nobody.
    pub(crate) fn config(&self, needed: bool) -> Result<ClientConfig, Failure> {
        let builder =
            || ClientConfig::builder_with_provider(self.provider.clone()).with_safe_default_protocol_versions();
        let config = if needed {
            self.verifying.get_or_init(|| {
                let verified = builder()?.dangerous().with_custom_certificate_verifier(self.verifier()?);
                let mut config = verified.with_no_client_auth();
                config.alpn_protocols = vec![b"h2".to_vec(), b"http/1.1".to_vec()];
                Ok(config)
            })
        } else {
            self.unused
                .get_or_init(|| Ok(builder()?.with_root_certificates(RootCertStore::empty()).with_no_client_auth()))
        };
        // A machine with no certificates is at fault itself, and `Tls` would blame the site.
        config.clone().map_err(|_| Failure::NetworkDown)
    }

    fn verifier(&self) -> Result<Arc<dyn ServerCertVerifier>, Error> {
        let roots = self.extra_roots.clone();
        Ok(Arc::new(Verifier::new_with_extra_roots(roots, self.provider.clone())?))
    }
}
