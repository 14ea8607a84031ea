//! The calls under `/api`, which docs/reference/server.md describes.

mod request;

use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::extract::State;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Extension, Json, Router};
use evil_battleship::frontend::{
    CreatedMatch, InvitationView, Match, MatchCommand, MatchView, Message, Name, RefereeMessage,
    RefusalCode, Seat,
};
use evil_battleship::{Cell, Rules};
use request::{Body, Call};
use serde::{Deserialize, Serialize};
use tokio::task::block_in_place;
use tokio::time::timeout;

use super::limits::{Client, Limits, Quota};
use super::record::Record;
use super::refusal::Refusal;
use super::rooms::Rooms;
use super::secret::{self, MatchId, Secret};
use super::store::Store;

/// How long a request waits for a change. Proxies often give up on a reply after 30 seconds.
const LONGEST_WAIT: Duration = Duration::from_secs(25);
const KEY_LENGTHS: RangeInclusive<usize> = 16..=128;

struct Referee {
    rooms: Arc<Rooms>,
    quota: Quota,
}

type Shared = State<Arc<Referee>>;
type Reply<T> = Result<Json<T>, Refusal>;

pub fn router(store: Store, limits: Limits) -> Router {
    let (rooms, quota) = (Rooms::new(store), Quota::new(limits));
    Router::new()
        .route("/api", get(about))
        .route("/api/matches", post(create))
        .route("/api/matches/{id}", get(look))
        .route("/api/matches/{id}/preview", post(preview))
        .route("/api/matches/{id}/join", post(join))
        .route("/api/matches/{id}/layout", post(place))
        .route("/api/matches/{id}/shots", post(fire))
        .route("/api/matches/{id}/resign", post(resign))
        .route("/api/matches/{id}/rematch", post(rematch))
        .route("/api/matches/{id}/invite", post(invite))
        .route("/api/matches/{id}/transfer", post(transfer))
        .with_state(Arc::new(Referee { rooms, quota }))
}

#[derive(Serialize)]
struct About {
    version: &'static str,
}

async fn about() -> Json<About> {
    Json(About { version: env!("CARGO_PKG_VERSION") })
}

#[derive(Deserialize)]
struct NewMatch {
    rules: Option<String>,
    #[serde(default)]
    name: Name,
    #[serde(default)]
    duel: bool,
}

async fn create(
    State(referee): Shared,
    Extension(client): Extension<Client>,
    Body(NewMatch { rules, name, duel }): Body<NewMatch>,
) -> Reply<CreatedMatch> {
    let rules = rules.as_deref().map(str::parse::<Rules>).transpose().map_err(illegal)?;
    referee.quota.charge(client, Instant::now())?;
    let game =
        block_in_place(|| Match::new(rules.unwrap_or_default(), duel, name, secret::seed()))?;
    let (token, invitation) = (Secret::new(), Secret::new());
    let id = referee.rooms.create(&Record::new(game, &token, &invitation)).await?.to_string();
    Ok(Json(CreatedMatch { id, token: token.reveal(), invitation: invitation.reveal() }))
}

#[derive(Deserialize)]
struct Arrival {
    invitation: Secret,
    #[serde(default)]
    name: Name,
    key: Option<Secret>,
}

async fn preview(
    State(referee): Shared,
    id: MatchId,
    Body(arrival): Body<Arrival>,
) -> Reply<InvitationView> {
    let record = referee.rooms.read(&id).await?;
    Ok(Json(record.game.invitation(record.seat_offered(&arrival.invitation)?)))
}

#[derive(Serialize)]
struct Admitted {
    token: String,
}

async fn join(
    State(referee): Shared,
    id: MatchId,
    Body(Arrival { invitation, name, key }): Body<Arrival>,
) -> Reply<Admitted> {
    let token = match key {
        Some(key) if KEY_LENGTHS.contains(&key.length()) => invitation.token_for(&key),
        Some(_) => {
            let (shortest, longest) = KEY_LENGTHS.into_inner();
            let message = RefereeMessage::BadKey { shortest, longest };
            return Err(Refusal::new(RefusalCode::BadRequest, message));
        }
        None => Secret::new(),
    };
    let admit = move |record: &mut Record| record.admit(&invitation, &token, name).map(|()| token);
    let (_, token) = referee.rooms.change(id, admit).await?;
    Ok(Json(Admitted { token: token.reveal() }))
}

async fn look(State(referee): Shared, call: Call) -> Result<Response, Refusal> {
    let is_news = |record: &Record| match record.seat_of(&call.token) {
        Ok(seat) => call.after != Some(record.game.revision(seat)),
        Err(_) => true,
    };
    let Ok(record) = timeout(LONGEST_WAIT, referee.rooms.wait(&call.id, is_news)).await else {
        return Ok(StatusCode::NO_CONTENT.into_response());
    };
    let record = record?;
    let seat = record.seat_of(&call.token)?;
    let Some(round) = call.round else {
        return Ok(view(&record, seat, call.wants_screen).into_response());
    };
    let missing = || Refusal::new(RefusalCode::NotFound, RefereeMessage::NoSuchRound);
    let earlier = referee.rooms.read_round(&call.id, round).await?.ok_or_else(missing)?;
    Ok(view(&earlier, seat, call.wants_screen).into_response())
}

#[derive(Deserialize)]
struct Fleet {
    layout: String,
}

async fn place(State(referee): Shared, call: Call, Body(fleet): Body<Fleet>) -> Reply<MatchView> {
    play(&referee, call, |game, seat| Ok(game.apply(seat, MatchCommand::Place(fleet.layout))?))
        .await
}

#[derive(Deserialize)]
struct Volley {
    turn: usize,
    cells: Vec<String>,
    #[serde(default)]
    careful: bool,
}

async fn fire(
    State(referee): Shared,
    call: Call,
    Body(Volley { turn, cells, careful }): Body<Volley>,
) -> Reply<MatchView> {
    play(&referee, call, move |game, seat| {
        let cells = cells.iter().map(|cell| cell.parse::<Cell>().map_err(illegal));
        let cells = cells.collect::<Result<_, _>>()?;
        Ok(game.apply(seat, MatchCommand::Fire { turn, cells, careful })?)
    })
    .await
}

#[derive(Deserialize)]
struct OfRound {
    round: Option<usize>,
}

async fn resign(
    State(referee): Shared,
    call: Call,
    Body(OfRound { round }): Body<OfRound>,
) -> Reply<MatchView> {
    play(&referee, call, move |game, seat| Ok(game.apply(seat, MatchCommand::Resign { round })?))
        .await
}

async fn rematch(
    State(referee): Shared,
    Extension(client): Extension<Client>,
    call: Call,
    Body(OfRound { round }): Body<OfRound>,
) -> Reply<MatchView> {
    play(&referee.clone(), call, move |game, seat| {
        let finished = game.round();
        game.apply(seat, MatchCommand::Rematch { round })?;
        // A new round takes as much room on the disk as a new match.
        if game.round() > finished { referee.quota.charge(client, Instant::now()) } else { Ok(()) }
    })
    .await
}

#[derive(Serialize)]
struct Invited {
    invitation: String,
}

async fn invite(State(referee): Shared, call: Call) -> Reply<Invited> {
    let offer = move |record: &mut Record| {
        record.seat_of(&call.token)?;
        record.game.check_guest_awaited()?;
        Ok(record.invite(Seat::Guest))
    };
    let (_, invitation) = referee.rooms.change(call.id, offer).await?;
    Ok(Json(Invited { invitation: invitation.reveal() }))
}

async fn transfer(State(referee): Shared, call: Call) -> Reply<Invited> {
    let offer = move |record: &mut Record| Ok(record.invite(record.seat_of(&call.token)?));
    let (_, invitation) = referee.rooms.change(call.id, offer).await?;
    Ok(Json(Invited { invitation: invitation.reveal() }))
}

/// Acts for the caller's seat, and replies with its view.
async fn play(
    referee: &Referee,
    Call { id, token, wants_screen, .. }: Call,
    act: impl FnOnce(&mut Match, Seat) -> Result<(), Refusal> + Send + 'static,
) -> Reply<MatchView> {
    let change = move |record: &mut Record| {
        let seat = record.seat_of(&token)?;
        act(&mut record.game, seat).map(|()| seat)
    };
    let (record, seat) = referee.rooms.change(id, change).await?;
    Ok(view(&record, seat, wants_screen))
}

fn view(Record { game, .. }: &Record, seat: Seat, with_screen: bool) -> Json<MatchView> {
    Json(if with_screen { game.view_with_screen(seat) } else { game.view(seat) })
}

fn illegal(cause: impl Into<Message>) -> Refusal {
    Refusal::new(RefusalCode::Illegal, cause)
}
