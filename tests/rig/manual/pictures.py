"""Screens as pictures, drawn from what the display controller holds."""

from PIL import Image

LIT, DARK = (222, 240, 255), (6, 9, 14)


def picture(pixels, scale=3):
    image = Image.new("RGB", (132, 68), DARK)
    for at, column in enumerate(pixels):
        for bit in range(8):
            if column >> bit & 1:
                image.putpixel((2 + at % 128, 2 + at // 128 * 8 + bit), LIT)
    return image.resize((132 * scale, 68 * scale), Image.Resampling.NEAREST)


def sheet(screens, across=3, scale=3, gap=10):
    pictures = [picture(pixels, scale) for pixels in screens]
    width, height = pictures[0].width + gap, pictures[0].height + gap
    down = -(-len(pictures) // across)
    image = Image.new("RGBA", (across * width - gap, down * height - gap), (128, 128, 128, 0))
    for index, each in enumerate(pictures):
        image.paste(each, (index % across * width, index // across * height))
    return image
