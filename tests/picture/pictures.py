"""Helpers for looking at what has been painted."""

from PIL import Image, ImageChops

from tideglass.render.camera import Camera
from tideglass.scene.game_picture import Extras, draw_game


def image_of(camera):
    return Image.frombytes("RGB", camera.size, bytes(camera.pixels))


def painted(draw, size=(200, 100), density=1):
    camera = Camera(size, density)
    draw(camera.canvas)
    camera.render(camera.canvas.finish())
    return image_of(camera)


def photo(game, size=(360, 400), **extras):
    """Return the picture of a game, and its layout."""
    layouts = []
    image = painted(
        lambda canvas: layouts.append(draw_game(canvas, game, None, Extras(**extras))), size
    )
    return image, layouts[0]


def changed(first, second):
    """Return the box around all that differs, or None."""
    return ImageChops.difference(first, second).getbbox()


def around(image, layout, tile, reach=0.5):
    (x, y), half = layout.point(*tile), layout.tile_size * reach
    return image.crop((x - half, y - half, x + half, y + half))
