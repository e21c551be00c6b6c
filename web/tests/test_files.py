"""Opening maps, and what they name."""

import json

from playground import EXAMPLES, ROOM
from playwright.sync_api import expect

MARKUP = "<img src=x onerror=alert(1)><b>"


def tiled(name="spawn", **more):
    objects = [
        {"id": 1, "name": name, "x": 8, "y": 8, "point": True},
        {"id": 2, "name": "exit", "x": 40, "y": 8, "point": True},
    ]
    tiles = {"type": "tilelayer", "name": "ground", "width": 3, "height": 2}
    return json.dumps(
        {
            "type": "map",
            "orientation": "orthogonal",
            "width": 3,
            "height": 2,
            "tilewidth": 16,
            "tileheight": 16,
            "layers": [
                {**tiles, "data": [0, 1, 0, 0, 0, 0]},
                {"type": "objectgroup", "name": "objects", "objects": objects},
            ],
            **more,
        }
    )


ROCK = {"id": 0, "properties": [{"name": "collides", "type": "bool", "value": True}]}
TILESET = {"name": "rock", "tilewidth": 16, "tileheight": 16, "tilecount": 1, "tiles": [ROCK]}


def test_a_dropped_map(play):
    transfer = play.page.evaluate_handle(
        """(text) => {
            const transfer = new DataTransfer();
            transfer.items.add(new File([text], "dropped.txt"));
            return transfer;
        }""",
        ROOM.replace("\n", "\r\n"),
    )
    play.page.dispatch_event("#map", "dragover", {"dataTransfer": transfer})
    expect(play.page.locator("#drop")).to_be_visible()
    play.page.dispatch_event("#drop", "drop", {"dataTransfer": transfer})
    play.await_map("dropped.txt")
    assert play.headline == "Route of cost 8 from 1,1 to 7,3."


def test_a_file_that_the_map_names_is_asked_for(play):
    play.pick(EXAMPLES / "warehouse.yaml")
    play.await_map("warehouse.yaml")
    assert "warehouse.png" in play.headline
    with play.page.expect_file_chooser() as chooser:
        play.page.get_by_role("button", name="Add warehouse.png").click()
    chooser.value.set_files(EXAMPLES / "warehouse.png")
    expect(play.page.locator("#map-size")).to_contain_text("0.1 m a cell")
    play.ask("show")
    play.check_command(EXAMPLES)


def test_a_folder_with_several_maps_and_a_tileset(play):
    level = tiled(tilesets=[{"firstgid": 1, "source": "../tiles/rock.tsj"}])
    play.write("game/maps/one.tmj", level)
    play.write("game/maps/two.txt", ROOM)
    play.write("game/tiles/rock.tsj", json.dumps(TILESET))
    play.page.set_input_files("#folder-picker", play.folder / "game")
    play.await_map("game/maps/one.tmj")
    assert play.headline == "Route of cost 4 from 0,0 to 2,0."
    play.check_command(play.folder)
    play.page.select_option("#map-choice", "game/maps/two.txt")
    play.await_map("game/maps/two.txt")
    play.paint("wall", (4, 2))
    play.check_command()


def test_a_file_of_options_is_used_and_the_form_wins_over_it(play):
    config = play.write("rules.toml", 'wall = "T"\n[cost]\n"~" = 3\n')
    play.pick(config, play.write("bog.txt", "#######\n#S~~.G#\n#TTTTT#\n"))
    play.await_map("bog.txt")
    assert play.command == "labyrinth route bog.txt --config rules.toml"
    assert play.headline.startswith("Route of cost 8 ")
    assert play.text("#warnings") == ""
    play.set("--cost", "~", "5")
    assert play.headline.startswith("Route of cost 12 ")
    play.check_command(play.folder)


def test_scenarios(play):
    play.pick(EXAMPLES / "yard.map", EXAMPLES / "yard.map.scen")
    play.await_map("yard.map")
    play.set("--scenarios", "yard.map.scen")
    play.check_command(EXAMPLES)


def test_a_tables_costs_last_through_painting(play):
    play.open("1,4,1\n1,9,1\n1,9,1\n", "costs.csv")
    play.set("--weighted")
    assert play.headline.startswith("Route of cost 7 ")
    play.paint("wall", (0, 2))
    assert play.save().read_text() == "S4.\n.9.\n#9G\n"
    assert play.headline.startswith("Route of cost 7 ")


def test_a_bad_file_is_an_error_with_its_place(play):
    play.open("####\n#S$G\n####\n", "bad.txt")
    assert play.headline.startswith("bad.txt:2:3: ")
    assert play.headline.endswith("--wall '$' or --free '$'")
    expect(play.page.locator("#blank")).to_be_visible()
    play.set("--free", "$")
    assert play.headline.startswith("Route of cost 2 ")
    play.check_command()
    play.open("", "empty.txt")
    assert "empty" in play.headline


def test_names_stay_text(play):
    name = f"-{MARKUP} it's $(a).tmj"
    play.open(tiled(MARKUP, tilesets=[{"firstgid": 1, **TILESET}]), name)
    play.set("--from", MARKUP)
    assert play.headline == "Route of cost 4 from 0,0 to 2,0."
    play.check_command(play.folder)
    play.ask("show")
    assert MARKUP in play.text("#details")
    assert "<img" not in play.save("svg").read_text()
    assert play.page.locator("img").count() == 0
