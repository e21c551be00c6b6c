"""Painting, dragging, undo, zoom, the keyboard and fingers."""

import pytest
from playground import EXAMPLES, ROOM
from playwright.sync_api import expect


def inner_rows(play):
    return [row[1:-1] for row in play.save().read_text().splitlines()[1:-1]]


def test_walls_erasing_and_undo(play):
    play.open(ROOM)
    play.paint("wall", (4, 1), (4, 3))
    assert play.headline.startswith("Unreachable")
    play.drag((4, 2), button="right")
    assert inner_rows(play) == ["S..#...", ".......", "...#..G"]
    assert play.headline == "Route of cost 8 from 1,1 to 7,3."
    play.keys("Control+z")
    assert play.headline.startswith("Unreachable")
    play.page.click("#undo")
    assert play.save().read_text() == ROOM
    play.keys("Control+Shift+Z")
    assert inner_rows(play) == ["S..#...", "...#...", "...#..G"]


def test_each_brush_adds_its_option_and_erasing_takes_it_away(play):
    play.open(ROOM)
    play.choose("tool", "terrain")
    play.choose("cost", "5")
    play.drag((2, 1), (2, 3))
    assert play.headline.startswith("Route of cost 12 ")
    play.paint("door", (6, 1), (6, 3))
    assert play.headline.startswith("Unreachable")
    play.paint("doorKey", (1, 3))
    play.paint("ice", (3, 3), (4, 3))
    play.paint("holes", (3, 1))
    play.paint("lock", (7, 1))
    play.paint("lockKey", (1, 2))
    assert inner_rows(play) == ["S5O..DL", "k5...D.", "d5~~.DG"]
    assert play.command == (
        "labyrinth route room.txt --weighted --door D d --ice '~' --holes O --lock L --lock-key k"
    )
    assert play.headline.startswith("Route of cost 10 ")
    play.check_command()

    play.choose("tool", "floor")
    play.choose("size", "9")
    play.drag((4, 2))
    assert play.command == "labyrinth route room.txt"
    assert play.save().read_text().replace(".", "").split() == ["S", "G"]


def test_ends_are_dragged_and_added(play):
    play.open(ROOM)
    play.drag((1, 1), (3, 2), (3, 0))
    assert inner_rows(play) == [".......", "..S....", "......G"]
    play.choose("tool", "goal")
    play.page.keyboard.down("Shift")
    play.drag((4, 1))
    play.page.keyboard.up("Shift")
    assert play.command == "labyrinth route room.txt --to G --to 4,1"
    assert play.headline == "Route of cost 2 from 3,2 to 4,1."
    play.drag((4, 1), button="right")
    assert play.headline == "Route of cost 5 from 3,2 to 7,3."


def test_an_end_of_a_tiled_map_moves_in_the_options(play):
    play.pick(EXAMPLES / "level.tmx")
    play.await_map("level.tmx")
    play.drag((2, 5), (4, 2))
    assert play.command == "labyrinth route level.tmx --from 4,2"
    play.check_command()


@pytest.mark.parametrize(
    ("title", "cell"), [("Tiled", (5, 10)), ("ROS", (150, 10)), ("picture of a maze", (3, 3))]
)
def test_painting_another_format_keeps_its_answer(play, title, cell):
    play.example(title)
    name, answer = play.text("#map-name"), play.headline.split("(")[0]
    play.paint("wall", cell)
    assert play.text("#map-name").endswith(".txt")
    assert play.headline.startswith(answer.strip())
    play.check_command()
    play.keys("Control+z")
    assert play.text("#map-name") == name


def test_the_keyboard_alone(play):
    play.open(ROOM)
    play.page.focus("#map")
    play.keys("Space", "ArrowDown", "Space")
    assert play.headline == "Route of cost 7 from 1,2 to 7,3."
    play.keys("i", "ArrowRight", "Space", "w", "ArrowRight", "ArrowUp")
    play.keys("Shift+ArrowDown", "Shift+ArrowDown", "Delete")
    assert play.text("#cursor") == "3,3 free"
    play.keys("]")
    assert play.command == "labyrinth distance room.txt --ice '~'"
    assert inner_rows(play) == ["..#....", "S~#....", "......G"]
    play.keys("?")
    expect(play.page.locator("#manual")).to_be_visible()


def test_zoom_keeps_the_cell_under_the_pointer(play):
    def cell_at(pixel):
        play.page.mouse.move(*pixel)
        return play.text("#cursor").split()[0]

    middle, other = play.pixel(10, 10), play.pixel(20, 10)
    assert (cell_at(other), cell_at(middle)) == ("20,10", "10,10")
    play.page.locator("#map").dispatch_event(
        "wheel", {"deltaY": -200, "clientX": middle[0], "clientY": middle[1]}
    )
    assert (cell_at(other), cell_at(middle)) == ("17,10", "10,10")
    play.keys("0")
    assert cell_at(other) == "20,10"


def test_the_map_and_its_route_are_drawn(play):
    play.open("#####\n#S.G#\n#####\n")
    play.page.mouse.move(0, 0)
    is_drawn = """([[x, y], wanted]) => {
        const canvas = document.getElementById("map");
        const { left, top } = canvas.getBoundingClientRect();
        return `${canvas.getContext("2d").getImageData(x - left, y - top, 1, 1).data}` === wanted;
    }"""
    for cell, colour in [((2, 1), "22,104,220,255"), ((0, 1), "63,70,86,255")]:
        play.page.wait_for_function(is_drawn, arg=[play.pixel(*cell), colour])


def test_a_phone_fits_and_takes_fingers(phone):
    page = phone.page
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    for selector in ("#map", "#undo", "#help", "#zoom-in", "#headline"):
        expect(page.locator(selector)).to_be_in_viewport(ratio=1)
    phone.open(ROOM)
    page.touchscreen.tap(*phone.pixel(4, 2))

    touch = page.context.new_cdp_session(page)
    for kind, cells in [
        ("touchStart", [(3, 1), (5, 3)]),
        ("touchMove", [(2, 1), (6, 3)]),
        ("touchEnd", []),
    ]:
        points = [dict(zip("xy", phone.pixel(*cell), strict=True)) for cell in cells]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    assert inner_rows(phone) == ["S......", "...#...", "......G"]
    phone.set("--diagonal")
    phone.check_command()
