//! Who gets the few places for fetches in flight, so that no client, host or run of dead sites takes them all.
//!
//! A call that gets no place is refused at once. Nothing here waits, and no answer is kept.

use std::{
    collections::HashMap,
    net::IpAddr,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use whybot_fetch::MAX_REQUESTS;

use crate::refusal::Refusal;

/// The calls in flight, and the hosts that lately kept one waiting.
#[derive(Clone, Debug, Default)]
pub(crate) struct Places(Arc<Mutex<State>>);

#[derive(Debug, Default)]
struct State {
    calls: Vec<Arc<Call>>,
    /// Those of them that are reading a sitemap.
    readers: Vec<Arc<Call>>,
    /// When each host was last slow.
    slow: HashMap<String, Instant>,
}

#[derive(Debug)]
struct Call {
    client: Option<IpAddr>,
    host: String,
}

/// One call's place. Dropping it frees it.
#[derive(Debug)]
pub(crate) struct Place {
    places: Places,
    call: Arc<Call>,
}

/// A sitemap costs far more memory than a robots.txt, so fewer are read at once.
const READERS: usize = 8;
/// One client gets at most one part in this many, of the places and of the readers.
const CLIENT_SHARE: usize = 4;
/// Two of these are fetched, and the others wait for their turn.
const CALLS_PER_HOST: usize = 8;
/// A slow host gets a place only while fewer than this are taken.
const OPEN_TO_SLOW: usize = MAX_REQUESTS / 2;
const SLOW_FOR: Duration = Duration::from_secs(300);

impl Places {
    /// A place to fetch from `host`. With no `client`, the operator has set no limit for each.
    pub(crate) fn take(&self, client: Option<IpAddr>, host: &str) -> Result<Place, Refusal> {
        let call = Arc::new(Call { client, host: host.trim_end_matches('.').to_owned() });
        let mut state = self.state();
        let to_host = state.calls.iter().filter(|other| other.host == call.host).count();
        if to_host >= CALLS_PER_HOST || (state.calls.len() >= OPEN_TO_SLOW && state.slow.contains_key(&call.host)) {
            return Err(Refusal::Busy);
        }
        call.join(&mut state.calls, MAX_REQUESTS)?;
        Ok(Place { places: self.clone(), call })
    }

    /// Forgets the hosts that were last slow long before `now`.
    pub(crate) fn forget_slow_hosts(&self, now: Instant) {
        let slow = &mut self.state().slow;
        slow.retain(|_, when| now - *when < SLOW_FOR);
        slow.shrink_to_fit();
    }

    fn state(&self) -> MutexGuard<'_, State> {
        // A panic cannot leave the lists half changed.
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Call {
    fn join(self: &Arc<Self>, calls: &mut Vec<Arc<Self>>, most: usize) -> Result<(), Refusal> {
        let own = calls.iter().filter(|other| self.client.is_some() && other.client == self.client).count();
        if own >= most / CLIENT_SHARE {
            return Err(Refusal::TooManyAtOnce);
        }
        if calls.len() >= most {
            return Err(Refusal::Busy);
        }
        calls.push(Arc::clone(self));
        Ok(())
    }
}

impl Place {
    /// Makes it one of the readers of sitemaps too.
    pub(crate) fn start_reading(&self) -> Result<(), Refusal> {
        self.call.join(&mut self.places.state().readers, READERS)
    }

    /// Records whether its host kept it waiting.
    pub(crate) fn set_slow(&self, is_slow: bool) {
        let slow = &mut self.places.state().slow;
        if is_slow {
            slow.insert(self.call.host.clone(), Instant::now());
        } else {
            slow.remove(&self.call.host);
        }
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        let state = &mut *self.places.state();
        for calls in [&mut state.calls, &mut state.readers] {
            calls.retain(|call| !Arc::ptr_eq(call, &self.call));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn client(number: u8) -> Option<IpAddr> {
        Some(IpAddr::from([192, 0, 2, number]))
    }

    fn fill(places: &Places, client: Option<IpAddr>, name: &str) -> Vec<Place> {
        (0..100).map_while(|number| places.take(client, &format!("{name}{number}")).ok()).collect()
    }

    #[test]
    fn one_client_gets_a_quarter_of_the_places_and_of_the_readers() {
        let places = Places::default();
        let held: Vec<_> = (0..5).map(|number| fill(&places, client(number), "site")).collect();
        assert_eq!(held.iter().map(Vec::len).collect::<Vec<_>>(), [16, 16, 16, 16, 0]);
        assert!(matches!(places.take(client(0), "other"), Err(Refusal::TooManyAtOnce)));
        assert!(matches!(places.take(client(4), "other"), Err(Refusal::Busy)));
        assert_eq!(held[0].iter().filter(|place| place.start_reading().is_ok()).count(), 2);
        drop(held);
        let held = fill(&places, None, "site");
        assert_eq!((held.len(), held.iter().filter(|place| place.start_reading().is_ok()).count()), (64, 8));
    }

    #[test]
    fn one_host_gets_eight_places_however_it_is_spelled() {
        let places = Places::default();
        let held: Vec<_> = ["site", "site."].repeat(9).iter().filter_map(|host| places.take(None, host).ok()).collect();
        assert_eq!((held.len(), places.take(None, "other").is_ok()), (8, true));
    }

    #[test]
    fn a_slow_host_gives_way_only_under_load_and_only_until_it_recovers_or_is_forgotten() {
        let places = Places::default();
        ["down", "mended"].iter().for_each(|host| places.take(None, host).unwrap().set_slow(true));
        places.take(None, "mended").unwrap().set_slow(false);
        let mut held = fill(&places, None, "site");
        held.truncate(31);
        assert!(places.take(None, "down").is_ok());
        held.push(places.take(None, "one more").unwrap());
        places.forget_slow_hosts(Instant::now());
        assert_eq!(["down", "mended"].map(|host| places.take(None, host).is_ok()), [false, true]);
        places.forget_slow_hosts(Instant::now() + SLOW_FOR);
        assert!(places.take(None, "down").is_ok());
    }
}
