//! Wakes an idle apalis worker as soon as it has an id. Left alone, it would look only at each heartbeat.

use std::{task::Poll, time::Duration};

use futures::{FutureExt, Stream, StreamExt, stream};
use tokio::{
    sync::mpsc,
    time::{sleep, timeout},
};
use tokio_util::task::AbortOnDropHandle;

use crate::{Queue, delivery::Delivery};

/// A wake-up that arrives during a fetch is used up by it, though that fetch may have missed the id. So each one is
/// repeated after these pauses.
const ECHOES: [Duration; 3] = [Duration::from_millis(10), Duration::from_millis(50), Duration::from_millis(250)];
const RESUBSCRIBE_AFTER: Duration = Duration::from_millis(500);

/// A stream that never yields, but wakes whoever polled it whenever there may be work. apalis polls its stream just
/// once before it parks, so one that did yield would leave no waker behind.
pub(crate) fn wakeups(delivery: Delivery, queue: Queue) -> impl Stream<Item = ()> + Unpin + Send {
    let (wake, mut woken) = mpsc::channel(1);
    let listener = AbortOnDropHandle::new(tokio::spawn(listen(delivery, queue, wake)));
    stream::poll_fn(move |context| {
        let _lives_as_long_as_the_stream = &listener;
        while let Poll::Ready(Some(())) = woken.poll_recv(context) {}
        Poll::Pending
    })
}

async fn listen(delivery: Delivery, queue: Queue, wake: mpsc::Sender<()>) {
    loop {
        if let Ok(messages) = delivery.subscribe(queue).await {
            relay(messages, &wake).await;
        }
        sleep(RESUBSCRIBE_AFTER).await;
    }
}

async fn relay(mut messages: impl Stream + Unpin, wake: &mpsc::Sender<()>) {
    let mut echoes = ECHOES.iter();
    loop {
        // A full channel means that a wake-up is already on its way.
        wake.try_send(()).ok();
        let next = messages.next().map(|message| message.is_some());
        let heard = match echoes.next() {
            Some(&pause) => timeout(pause, next).await.ok(),
            None => Some(next.await),
        };
        match heard {
            Some(true) => echoes = ECHOES.iter(),
            Some(false) => return,
            None => {}
        }
    }
}
