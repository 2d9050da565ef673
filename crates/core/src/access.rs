//! What the answer to `GET /robots.txt` means for the whole site.
//!
//! This module sends no request, so it serves any HTTP client.

/// Crawlers follow this many redirects in a row, and give up at the next.
pub const MAX_REDIRECTS: usize = 5;

coded_enum! {
    /// What decides a site's verdicts before any rule does.
    pub enum Access {
        /// There is a file, and its rules decide.
        Rules = "rules",
        /// There is no file, so every URL is allowed.
        Absent = "absent",
        /// The site failed, so every URL is blocked.
        Unreachable = "unreachable",
        /// The name does not exist, so there is no verdict.
        NoSuchHost = "no-such-host",
        /// The fault is on the client's side, so there is no verdict.
        NotFetched = "not-fetched",
    }
}

impl Access {
    /// Whether the site said what its rules are, if only that it has none.
    pub fn is_answered(self) -> bool {
        matches!(self, Self::Rules | Self::Absent)
    }
}

/// How a request for robots.txt ended, after any redirects.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Answer {
    /// The last response had this HTTP status.
    Status(u16),
    /// No usable response arrived.
    Failed(Failure),
}

coded_enum! {
    /// Why no usable response arrived.
    pub enum Failure {
        /// More than [`MAX_REDIRECTS`] redirects.
        TooManyRedirects = "too-many-redirects",
        /// A redirect to a URL that was already asked.
        RedirectLoop = "redirect-loop",
        /// A 3xx with no http or https `Location`.
        BadRedirect = "bad-redirect",
        /// The answer did not arrive whole in time.
        Timeout = "timeout",
        /// The site refused the connection, or could not be reached.
        Refused = "refused",
        /// The site closed the connection before it had answered.
        Reset = "reset",
        /// The TLS handshake or the certificate failed.
        Tls = "tls",
        /// The response, its body or its compression was broken.
        BrokenResponse = "broken-response",
        /// The site's name servers failed.
        DnsFailure = "dns-failure",
        /// A redirect led to a name that does not exist.
        RedirectToNoSuchHost = "redirect-to-no-such-host",
        /// The name asked for does not exist, or has no address.
        NoSuchHost = "no-such-host",
        /// The client would not connect to an address that is not public.
        PrivateAddress = "private-address",
        /// The client would not connect to a port other than 80 and 443.
        ForbiddenPort = "forbidden-port",
        /// The client's own resolver did not answer.
        ResolverDown = "resolver-down",
        /// The client's own network or proxy is down.
        NetworkDown = "network-down",
    }
}

impl Answer {
    /// What this answer means for every URL of the site. It is the same in both readings.
    ///
    /// ```
    /// use whybot_core::{Access, Answer, Failure};
    ///
    /// assert_eq!(Answer::Status(404).access(), Access::Absent);
    /// assert_eq!(Answer::Status(429).access(), Access::Unreachable);
    /// assert_eq!(Answer::Failed(Failure::Timeout).access(), Access::Unreachable);
    /// ```
    pub fn access(self) -> Access {
        match self {
            Self::Status(200..=299) => Access::Rules,
            // Google's rule. The letter of RFC 9309 would let a crawler go on.
            Self::Status(429) => Access::Unreachable,
            // A 3xx is the last answer only when it could not be followed.
            Self::Status(300..=499) => Access::Absent,
            Self::Status(_) => Access::Unreachable,
            Self::Failed(failure) => failure.access(),
        }
    }

    /// Why no usable response arrived, if none did.
    pub fn failure(self) -> Option<Failure> {
        match self {
            Self::Status(_) => None,
            Self::Failed(failure) => Some(failure),
        }
    }
}

impl Failure {
    fn access(self) -> Access {
        match self {
            Self::TooManyRedirects | Self::RedirectLoop | Self::BadRedirect => Access::Absent,
            Self::Timeout
            | Self::Refused
            | Self::Reset
            | Self::Tls
            | Self::BrokenResponse
            | Self::DnsFailure
            | Self::RedirectToNoSuchHost => Access::Unreachable,
            Self::NoSuchHost => Access::NoSuchHost,
            Self::PrivateAddress | Self::ForbiddenPort | Self::ResolverDown | Self::NetworkDown => Access::NotFetched,
        }
    }
}
