"""No one person can keep others out of an arcade."""
import contextlib
import time

from guests import add_guest, connect, is_let_in, make_older, refusal, register
from support import scratch

HOUR, DAY = 3600, 86400
HERE, THERE = "192.0.2.1", "198.51.100.7"  # reserved for documentation; nothing connects to them


def is_at_prompt(terminal):
    terminal.until(lambda: b"call you" in terminal.output or terminal.process.poll() is not None)
    return terminal.process.poll() is None


def test_67_keys_at_the_prompt_shut_nobody_out_and_30_can_register_together():
    with scratch() as arcade, contextlib.ExitStack() as stack:
        (arcade / "limits").write_text("prompt-seconds: 3600\n")
        add_guest(arcade, "ada")
        waiting = [stack.enter_context(connect(arcade, f"key{number}", HERE, size=(60, 20))) for number in range(32)]
        assert all(map(is_at_prompt, waiting))
        for number in list(range(67)) * 3:
            assert "too many new guests at once from your address" in refusal(arcade, f"key{number}", HERE)
        assert is_let_in(arcade, "ada", HERE) and is_let_in(arcade, "new", THERE)
        for number, terminal in enumerate(waiting[:30]):
            terminal.send(f"pupil{number}\r")
        for number, terminal in enumerate(waiting[:30]):
            terminal.until(lambda: f"pupil{number}" in terminal.screen.lines()[0])
        assert is_let_in(arcade, "teacher", HERE)


def test_the_prompt_has_its_own_seats_and_keys_do_not_extend_its_time():
    with scratch() as arcade:
        (arcade / "limits").write_text("seats: 1\nprompts: 1\n")
        add_guest(arcade, "ada")
        with connect(arcade, "one", HERE) as one:
            one.expect("call you")
            assert "choosing a name" in refusal(arcade, "two", THERE)
            with connect(arcade, "ada") as ada:
                ada.expect("player ada")
                one.send("one\r")
                one.expect("every seat")
            one.send("\r")
            one.expect("player one")
            assert "every seat" in refusal(arcade, "ada") and "every seat" in refusal(arcade, "two")
        (arcade / "limits").write_text("prompt-seconds: 1\n")
        with connect(arcade, "slow") as slow:
            slow.until(lambda: slow.send("a\x7f") or slow.process.poll() is not None, "the time to run out")
            assert slow.ends() == 0 and b"ran out" in slow.output


def test_a_guest_who_registers_outstays_the_prompts_time():
    with scratch() as arcade:
        (arcade / "limits").write_text("prompt-seconds: 3\n")
        with connect(arcade, "one") as terminal:
            register(terminal, "one")
            terminal.wait(9)  # past the alarm as well
            terminal.quit()


def test_connections_are_counted_by_address_and_an_ipv6_network_is_one():
    with scratch() as arcade:
        (arcade / "limits").write_text("address-seats: 1\n")
        add_guest(arcade, "ada")
        add_guest(arcade, "bob")
        for first, same, other in [(HERE, "::ffff:" + HERE, "::ffff:192.0.2.2"),
                                   ("2001:db8:0:1::1", "2001:DB8:0:1:ffff::2", "2001:db8:0:2::1"),
                                   ("fe80::1%eth0", "fe80::2%eth0", THERE)]:
            with connect(arcade, "ada", first) as terminal:
                terminal.expect("player ada")
                assert "too many connections from your address" in refusal(arcade, "bob", same)
                assert "too many connections" in refusal(arcade, "bob", same, "scores")
                assert is_let_in(arcade, "bob", other)


def test_999_keys_from_one_address_get_64_names_a_day():
    with scratch() as arcade:
        for number in range(64):
            with connect(arcade, f"key{number}", HERE, size=(60, 20)) as terminal:
                terminal.send(f"name{number}\r")
                terminal.until(lambda: (arcade / "scores/.new-names").exists()
                               and (arcade / "scores/.new-names").read_text().count("\n") == number + 1)
        for number in range(64, 999):
            assert "from your address today" in refusal(arcade, f"key{number}", HERE)
        assert len(list(arcade.glob("scores/key*"))) == len(list(arcade.glob("guests/*"))) == 64
        assert is_let_in(arcade, "key0", HERE) and is_let_in(arcade, "new", THERE)
        assert not any(HERE in path.read_text() for path in arcade.rglob("*") if path.is_file())
        log, today = arcade / "scores/.new-names", int(time.time() // DAY)
        log.write_text(log.read_text().replace(f": {today} ", f": {today - 1} "))
        assert is_let_in(arcade, "key64", HERE)


def test_only_guests_with_no_work_expire():
    work = ["guests/{}/records", "guests/{}/saves/a.save", "guests/{}/drafts/a.draft", "guests/{}/levels/name",
            "scores/{}/arena.entry"]
    with scratch() as arcade:
        for name, away in [("gone", 31), ("recent", 29), ("returned", 31), ("here", 31)]:
            add_guest(arcade, name, away * DAY)
        (arcade / "guests/gone/settings").write_text("fps: 10\n")
        (arcade / "guests/gone/told-solid").touch()
        for number, pattern in enumerate(work):
            add_guest(arcade, f"worker{number}", 999 * DAY)
            path = arcade / pattern.format(f"worker{number}")
            path.parent.mkdir(exist_ok=True)
            path.touch()
        (arcade / "guests/stranger").mkdir()
        assert is_let_in(arcade, "returned")
        with connect(arcade, "here") as terminal:
            terminal.expect("player here")
            make_older(arcade / "scores/here/name", 31 * DAY)
            assert is_let_in(arcade, "new")
        for folder in ("guests", "scores"):
            assert {path.name for path in (arcade / folder).iterdir()} - {"new"} == {
                "recent", "returned", "here", *(f"worker{number}" for number in range(len(work)))}


def test_a_full_arcade_makes_room_after_an_hour():
    with scratch() as arcade:
        with connect(arcade, "looker") as terminal:
            register(terminal, "looker")
            terminal.send("g")
            terminal.quit()
        for number in range(999):
            add_guest(arcade, f"key{number}", HOUR / 2)
        assert "no room" in refusal(arcade, "new")
        make_older(arcade / "scores/looker/name", 2 * HOUR)
        (arcade / "limits").write_text("guests: 0\n")
        assert "no room" in refusal(arcade, "new") and (arcade / "scores/looker").exists()
        (arcade / "limits").unlink()
        with connect(arcade, "new") as terminal:
            register(terminal, "looker")
        assert len(list(arcade.glob("scores/*/name"))) == 1000
