"""Drives Nightjar with mem0's Python client. The argument names the checks to run, on an empty tenant."""

import os
import sys
import time
from collections.abc import Callable
from typing import Any

from mem0 import MemoryClient
from mem0.client.types import AddMemoryOptions
from mem0.exceptions import MemoryNotFoundError, ValidationError

Json = dict[str, Any]

assert os.environ["MEM0_TELEMETRY"] == "false"
client = MemoryClient(api_key=os.environ["NIGHTJAR_KEY"], host=os.environ["NIGHTJAR_URL"])


def same(got: object, wanted: object) -> None:
    assert got == wanted, f"got {got!r}, wanted {wanted!r}"


def refused(words: str, call: Callable[[], object], error: type[Exception] = ValidationError) -> None:
    try:
        reply = call()
    except error as raised:
        assert words in str(raised), f"{raised} does not say {words!r}"
    else:
        raise AssertionError(f"got {reply!r}, wanted a refusal that says {words!r}")


def finished(reply: Json) -> Json:
    while (event := client.client.get(f"/v1/event/{reply['event_id']}/").json())["status"] in ("PENDING", "RUNNING"):
        time.sleep(0.1)
    same(event["status"], "SUCCEEDED")
    return dict(event)


def say(text: str, **options: object) -> list[Json]:
    return list(finished(client.add(text, **options))["results"])


def note(text: str, **options: object) -> str:
    [made] = client.add(text, infer=False, **options)["results"]
    same(made["data"]["memory"], text)
    return str(made["id"])


def listed(filters: Json, **options: object) -> set[str]:
    """The ids that `get_all` gives. A search with the same options must find the same."""
    ids = {memory["id"] for memory in client.get_all(filters=filters, **options)["results"]}
    same({memory["id"] for memory in client.search("anything", filters=filters, top_k=50, **options)["results"]}, ids)
    return ids


def entities() -> list[tuple[str, str]]:
    return [(entity["type"], entity["name"]) for entity in client.users()["results"]]


def lifecycle() -> None:
    maya = {"user_id": "maya"}
    chat = [
        {"role": "system", "content": "You are a travel guide."},
        {"role": "user", "content": "I live in Berlin. I am allergic to peanuts."},
        {"role": "assistant", "content": "Noted."},
    ]
    scope = {"user_id": "maya", "agent_id": "guide", "app_id": "travel", "run_id": "trip"}
    reply = client.add(chat, **scope, metadata={"via": "chat"}, timestamp=1_700_000_000, expiration_date="2999-01-31")
    same(reply["status"], "PENDING")
    berlin, peanuts = (made["id"] for made in finished(reply)["results"])

    found = client.search("What is she allergic to?", filters=maya)["results"]
    same([memory["id"] for memory in found], [peanuts, berlin])
    assert 1 >= found[0]["score"] > found[1]["score"] >= 0
    given = scope | {"metadata": {"via": "chat"}, "created_at": "2023-11-14T22:13:20Z", "expiration_date": "2999-01-31"}
    for memory in (found[0], client.get(peanuts), *client.get_all(filters=maya)["results"]):
        same({field: memory[field] for field in given}, given)
    for options in ({"top_k": 1}, {"threshold": found[0]["score"]}, {"top_k": 1, "rerank": True}):
        found = client.search("What is she allergic to?", filters=maya, fields=["memory"], **options)["results"]
        same([(memory["id"], sorted(memory)) for memory in found], [(peanuts, ["id", "memory"])])

    before = client.get(peanuts)["memory"]
    changed = client.update(peanuts, text="Maya is allergic to cashews.", metadata={"via": "form"})
    same((changed["memory"], changed["metadata"]), ("Maya is allergic to cashews.", {"via": "form"}))
    added, updated = client.history(peanuts)
    same((added["event"], added["new_memory"], added["input"]), ("ADD", before, [chat[1]]))
    same((updated["event"], updated["old_memory"], updated["new_memory"]), ("UPDATE", before, changed["memory"]))

    client.update(peanuts, expiration_date="2020-01-01")
    same((listed(maya), listed(maya, show_expired=True)), ({berlin}, {berlin, peanuts}))
    same(client.update(peanuts, expiration_date=None)["expiration_date"], None)

    [lisbon] = (made["id"] for made in say("I live in Lisbon now.", user_id="maya", run_id="later"))
    same((listed(maya), listed(maya, latest_only=False)), ({lisbon, peanuts}, {berlin, lisbon, peanuts}))
    same(client.get(berlin)["replaced_by"], lisbon)
    same((listed({"run_id": "trip"}), listed({"run_id": "trip"}, latest_only=True)), ({berlin, peanuts}, {peanuts}))
    same(client.delete(lisbon, delete_linked=True)["cascade_count"], 1)
    refused(berlin, lambda: client.get(berlin), MemoryNotFoundError)
    same([(it["event"], it["new_memory"]) for it in client.history(lisbon)], [("ADD", None), ("DELETE", None)])

    oboe, chess = note("Plays the oboe", **maya), note("Plays chess", user_id="tom")
    client.batch_update([{"memory_id": oboe, "text": "Plays the flute"}, {"memory_id": chess, "metadata": {"elo": 9}}])
    refused(
        "`content`", lambda: client.batch_update([{"memory_id": oboe, "text": "X"}, {"memory_id": chess, "text": ""}])
    )
    refused(berlin, lambda: client.batch_delete([{"memory_id": oboe}, {"memory_id": berlin}]), MemoryNotFoundError)
    same((client.get(oboe)["memory"], client.get(chess)["metadata"]), ("Plays the flute", {"elo": 9}))
    client.batch_delete([{"memory_id": oboe}, {"memory_id": chess}])
    same(listed({"user_id": "*"}), {peanuts})

    spanish = client.add("Me gusta mucho tomar el café por la mañana con mi hermana.", user_id="ana")
    same(finished(spanish)["not_extracted"], {"es": 1})

    finished(client.delete_all(user_id="maya"))
    same(listed(maya), set())
    same(len(say(chat[1]["content"], user_id="maya", timestamp=1_700_000_000)), 2)


def filters() -> None:
    tea = note("Drinks green tea", user_id="maya", timestamp="2024-01-10T08:00:00Z", metadata={"n": 1, "on": ["web"]})
    bees = note(
        "Keeps bees in Évora", user_id="maya", timestamp="2024-02-10T08:00:00Z", run_id="r1", metadata={"n": "1"}
    )
    oboe = note("Is 100% sure of the oboe", user_id="maya", agent_id="tutor", expiration_date="2999-01-31")
    chess = note("Plays chess", user_id="tom", app_id="club", metadata={"it's": "a 'quoted' $1 ?"})
    cases: list[tuple[Json, set[str]]] = [
        ({"run_id": "*"}, {bees}),
        ({"run_id": {"ne": "r1"}}, {tea, oboe}),
        ({"agent_id": None}, {tea, bees}),
        ({"NOT": {"agent_id": "tutor"}}, {tea, bees}),
        ({"NOT": [{"agent_id": "tutor"}, {"run_id": "r1"}]}, {tea}),
        ({"OR": [{"agent_id": {"in": ["tutor", "cook"]}}, {"run_id": "r1"}]}, {bees, oboe}),
        ({"OR": []}, set()),
        ({"created_at": {"gte": "2024-01-11", "lte": "2024-02-10"}}, {bees}),
        ({"created_at": {"lt": "2024-02-10T08:00:00Z"}}, {tea}),
        ({"created_at": "2024-01-10"}, {tea}),
        ({"updated_at": {"lt": "2024-03-01"}}, set()),
        ({"expiration_date": {"lte": "2999-01-31"}}, {oboe}),
        ({"expiration_date": {"gt": "2999-01-31"}}, set()),
        ({"metadata": {"n": 1}}, {tea}),
        ({"metadata": {"n": {"ne": 1}}}, {bees, oboe}),
        ({"metadata": {"n": "*"}}, {tea, bees}),
        ({"metadata": {"on": {"contains": "web"}}}, {tea}),
        ({"keywords": {"icontains": "éVORA"}}, {bees}),
        ({"keywords": {"contains": "évora"}}, set()),
        ({"keywords": "%"}, {oboe}),
        ({"categories": {"contains": "r1"}}, set()),
        ({"memory_ids": [tea, chess]}, {tea}),
    ]
    for condition, wanted in cases:
        same((condition, listed({"AND": [{"user_id": "maya"}, condition]})), (condition, wanted))
    same(listed({"user_id": {"in": ["maya", "tom"]}}), {tea, bees, oboe, chess})
    same(listed({"user_id": "*"}, metadata={"it's": {"contains": "'quoted' $1"}}), {chess})
    same(listed({"user_id": "maya"}, start_date="2024-02-01", end_date="2024-02-10"), {bees})

    [worst] = client.search("green tea", filters={"user_id": "maya", "run_id": "r1"}, top_k=1)["results"]
    same(worst["id"], bees)
    for day, wanted_id in (("2024-01-11", tea), ("2024-02-11", bees)):
        found = client.search("What did I say yesterday?", filters={"user_id": "maya"}, reference_date=day)
        same(found["results"][0]["id"], wanted_id)
    first, second = (client.get_all(filters={"user_id": "maya"}, page=page, page_size=2) for page in (1, 2))
    same([memory["id"] for memory in first["results"] + second["results"]], [oboe, bees, tea])
    same((first["count"], first["next"], second["next"]), (3, "/v3/memories/?page=2&page_size=2", None))


def scopes() -> None:
    [mayas] = (made["id"] for made in say("I keep bees.", user_id="maya", agent_id="guide"))
    [toms] = (made["id"] for made in say("I play chess.", user_id="tom", agent_id="guide", run_id="r/1"))
    [runs] = (made["id"] for made in say("I drive a red Volvo.", run_id="r/1"))
    persona = [{"role": "assistant", "content": "I answer in short sentences."}]
    [agents] = (made["id"] for made in client.add(persona, agent_id="guide", infer=False)["results"])
    typed = AddMemoryOptions(filters={"app_id": "shop"}, infer=False)
    [apps] = (made["id"] for made in client.add("Ships on Mondays", typed)["results"])

    same([client.get(agents)[key] for key in ("user_id", "agent_id", "run_id")], [None, "guide", None])
    same(listed({"agent_id": "guide"}), {agents})
    same(listed({"OR": [{"user_id": "maya"}, {"agent_id": "guide"}]}), {mayas, agents})
    same(listed({"user_id": "*", "agent_id": "guide"}), {mayas, toms})
    same((listed({"run_id": "r/1"}), listed({"app_id": "shop"})), ({toms, runs}, {apps}))
    same(entities(), [("user", "maya"), ("user", "tom"), ("agent", "guide"), ("app", "shop"), ("run", "r/1")])

    # The second is merged into the first, and must outlive that one's run.
    say("I speak Welsh.", user_id="ana", run_id="lesson")
    same(say("I speak Welsh.", user_id="ana"), [])
    client.delete_all(user_id="ana", run_id="lesson")
    [welsh] = client.get_all(filters={"user_id": "ana"})["results"]
    same(welsh["run_id"], None)

    everything = {"OR": [{key: "*"} for key in ("user_id", "agent_id", "app_id", "run_id")]}
    client.delete_all(agent_id="guide")
    same(listed(everything), {mayas, toms, runs, apps, welsh["id"]})
    client.delete_users(run_id="r/1")
    same(finished(client.client.delete("/v2/entities/user/ana/").json())["event_type"], "DELETE")
    same(listed(everything), {mayas, apps})
    client.reset()
    same((listed(everything), entities()), (set(), []))


def deletes() -> None:
    def native(path: str, body: Json | None = None) -> Json:
        return dict(client.client.request("POST" if body else "GET", path, json=body).raise_for_status().json())

    def ids(made: list[Json]) -> set[str]:
        return {memory["id"] for memory in made}

    chat = {"agent": "guide", "messages": [{"role": "user", "content": "I play the cello."}]}
    native("/v1/users/maya/transcripts?wait=120", chat)
    native("/v1/users/maya/memories", {"content": "I am allergic to peanuts."})
    key = native("/v1/keys", {"name": "phone", "role": "app", "user": "tom"})["key"]
    everything = {"OR": [{entity: "*"} for entity in ("user_id", "agent_id", "app_id", "run_id")]}
    natives = listed(everything)
    same(len(natives), 2)

    told = ids(say("I keep bees.", user_id="maya", agent_id="guide")) | {note("Drinks tea", user_id="maya")}
    shopped = ids(say("I play chess.", user_id="tom", app_id="shop"))
    shopped.add(note("Wears blue", user_id="ana", app_id="shop"))
    note("Answers briefly", agent_id="guide")
    client.delete_users(agent_id="guide")
    same(listed(everything), natives | told | shopped)
    client.delete_all(app_id="shop")
    same(listed(everything), natives | told)

    for memory in told:
        client.update(memory, text=f"Has the number {memory}")
    assert "stay: 2" in client.delete_all(user_id="maya")["message"]
    same(listed(everything), natives)

    for user in ("maya", "tom", "ana"):
        say("I speak Welsh.", user_id=user, agent_id="guide", run_id="lesson")
    client.reset()
    same(listed(everything), natives)
    same([message["content"] for message in native("/v1/users/maya/messages")["items"]], ["I play the cello."])
    same([user["id"] for user in native("/v1/users")["items"]], ["maya", "tom"])
    MemoryClient(api_key=key, host=client.host)
    refused("ana", lambda: client.delete_users(user_id="ana"), MemoryNotFoundError)


def project() -> None:
    """Its stack has an LLM, which files every memory under `food` and `hobbies`."""
    client.project.update(custom_instructions="Keep only meals.")
    client.project.update(custom_categories=[{"food": "What they eat"}])
    settings = {"custom_instructions": "Keep only meals.", "custom_categories": [{"food": "What they eat"}]}
    assert client.project.get(fields=list(settings)) == settings
    client.add("I love soup.", user_id="tom", async_mode=False)
    own = {"custom_instructions": "Keep only pastimes.", "custom_categories": [{"hobbies": "Pastimes"}]}
    client.add("I play chess.", user_id="tom", run_id="r1", async_mode=False, **own)
    for category, text in [("food", "I love soup."), ("hobbies", "I play chess.")]:
        (memory,) = client.get_all(filters={"user_id": "tom", "categories": category})["results"]
        assert (memory["memory"], memory["categories"]) == (text, [category])


def refusals() -> None:
    maya = {"user_id": "maya"}
    kept = note("Drinks green tea", enable_graph=False, **maya)
    picture = {"role": "user", "content": {"type": "image_url", "image_url": {"url": "cat.png"}}}
    calls: list[tuple[str, Callable[[], object]]] = [
        ("custom_instructions", lambda: client.add("Hi", custom_instructions="Only food", **maya)),
        ("custom_categories", lambda: client.add("Hi", custom_categories=[{"food": "Food"}], **maya)),
        ("enable_graph", lambda: client.add("Hi", enable_graph=True, **maya)),
        ("image_url", lambda: client.add([picture], **maya)),
        ("user_id", lambda: client.add("Hi")),
        ("mem0:", lambda: client.add("Hi", user_id="mem0:agent:guide")),
        ("metadata", lambda: client.add("Hi", metadata={"long": "x" * 20_000}, **maya)),
        ("expiration_date", lambda: client.add("Hi", expiration_date="31/01/2030", **maya)),
        ("filter_memories", lambda: client.search("tea", filters=maya, filter_memories=True)),
        ("top_k", lambda: client.search("tea", filters=maya, top_k=201)),
        ("hash", lambda: client.search("tea", filters=maya, fields=["hash"])),
        ("colour", lambda: client.search("tea", filters=maya | {"colour": "red"})),
        ("gte", lambda: client.search("tea", filters={"AND": [maya, {"metadata": {"n": {"gte": 1}}}]})),
        ("must name", lambda: client.search("tea")),
        ("must name", lambda: client.get_all(filters={"NOT": [maya]})),
        ("sort", lambda: client.get_all(filters=maya, sort="asc")),
        ("timestamp", lambda: client.update(kept, timestamp=1_700_000_000)),
        ("user_id", lambda: client.delete_all()),
        ("user_id", lambda: client.delete_all(user_id="")),
        ("`*`", lambda: client.delete_all(user_id="*")),
        ("filters", lambda: client.delete_all(filters=maya)),
        ("metadata", lambda: client.delete_all(metadata={"n": 1}, **maya)),
    ]
    for words, call in calls:
        refused(words, call)
    refused("/v1/feedback/", lambda: client.feedback(kept, "POSITIVE"), MemoryNotFoundError)
    refused("revoked", lambda: MemoryClient(api_key="wrong", host=client.host), ValueError)
    same(listed(maya), {kept})


if __name__ == "__main__":
    {checks.__name__: checks for checks in (lifecycle, filters, scopes, deletes, project, refusals)}[sys.argv[1]]()
