"""The page and the program agree."""

from playground import EXAMPLES, ROOM
from playwright.sync_api import expect

PROBLEMS = ["minotaur", "wallpaper", "banana"]


def test_every_example_gives_the_programs_answer(play):
    titles = play.page.locator("#cards strong").all_text_contents()
    assert len(titles) >= 12
    for title in titles:
        play.example(title)
        assert play.text("#warnings") == "", title
        assert play.page.is_hidden("#add-files"), title
        play.check_command(files=2 if "ROS" in title else 1)


def test_every_question_on_a_map_with_rules(play):
    chips = play.page.locator("input[name=question]").all()
    questions = [chip.get_attribute("value") for chip in chips]
    assert questions[-3:] == PROBLEMS
    assert len(questions) >= 14
    folder = play.save().parent
    for question in questions[:-3]:
        play.ask(question)
        assert play.command.startswith(f"labyrinth {question} keep.txt")
        play.check_command(folder)


def test_judge_problems(play):
    play.ask("minotaur")
    play.page.click("#sample-case")
    play.await_map("braid.txt")
    play.open("...\n...\n##.\n", "square.txt")
    for problem, verdict in zip(PROBLEMS, ["1 3 2", "72", "4"], strict=True):
        play.ask(problem)
        assert play.headline == verdict
        play.check_command()
    play.drag((0, 0), (2, 1))
    assert play.save().read_text() == "3 3\n000\n00c\n11p\n"
    assert play.headline == "1"


def test_a_file_of_many_cases_goes_to_the_judge_whole(play):
    play.ask("minotaur")
    play.open("7 4\n....###\n.......\n.......\n###....\n2 2\n..\n..\n", "two.in")
    assert (play.headline, play.text("#details")) == ("2 3 2", "Impossible")
    play.check_command()


def test_the_forms_offer_what_the_program_does(play):
    """Bar the options for its own output, and threads."""
    left_out = {"json", "no-drawing", "picture", "help", "threads"}
    help_text = play.run(EXAMPLES, "--help")
    indented = [line for line in help_text.splitlines() if line.startswith("  --")]
    offered = {line.split()[0][2:] for line in indented} - left_out
    assert set(play.page.locator("#options .name").all_text_contents()) == offered


def test_options_of_each_kind(play):
    play.open(ROOM)
    play.set("--diagonal")
    play.set("--corners", "cut")
    play.set("--slides", "1")
    play.set("--cost", "at:2,1:2,3", "2.5")
    play.set("--close", "at:6,1")
    assert play.command == (
        "labyrinth route room.txt --diagonal --corners cut --slides 1"
        " --cost at:2,1:2,3 2.5 --close at:6,1"
    )
    play.check_command()
    play.field("--cost").get_by_title("Remove").click()
    assert "--cost" not in play.command


def test_a_bad_value_gets_the_librarys_error_and_can_be_mended(play):
    play.open(ROOM)
    play.set("--slides", "999")
    assert "255" in play.headline
    expect(play.page.locator("#save-png")).to_be_disabled()
    play.set("--slides", "2")
    assert play.headline.startswith("Route of cost 2 ")


def test_the_saved_pictures_are_the_programs(play):
    folder = play.save().parent
    play.run(folder, "--picture own.svg")
    assert play.save("svg").read_text() == (folder / "own.svg").read_text()
    assert play.save("png").read_bytes().startswith(b"\x89PNG")


def test_a_generated_map_is_the_programs(play):
    play.page.click("#new")
    play.choose("family", "maze")
    play.page.fill("#recipe [name='--size']", "0")
    expect(play.page.locator("#recipe-fault")).to_contain_text("size")
    play.page.fill("#recipe [name='--size']", "21x11")
    play.page.click("#use-recipe")
    play.await_map("maze.txt")
    own = play.run(play.save().parent, ">/dev/null; labyrinth generate maze --size 21x11")
    assert play.save().read_text() == own


def test_a_long_question_leaves_the_page_alive_and_can_be_stopped(play):
    # Keys that can be taken in any order double the work, each.
    keys = 26
    rows = ["S" + ".k" * keys, "." * (2 * keys + 1), "." + "#" * 2 * keys, "." + "L." * keys]
    play.open("\n".join(rows)[:-1] + "G\n", "locks.txt")
    play.ask("stuck")
    play.set("--lock", "L")
    play.set("--lock-key", "k")
    expect(play.page.locator("#stop")).to_be_visible()
    play.page.click("#zoom-in")
    play.page.click("#stop")
    assert play.headline == "Stopped."
    play.page.click("#retry")
    expect(play.page.locator("#stop")).to_be_visible()
    play.ask("show")
    assert play.headline.startswith("53 by 4 cells")
