// From the bytes that the display and the LED strip received to what an eye would see.

const WIDTH = 128;
export const SCALE = 6; // drawn large and shrunk smoothly, so that every pixel is the same size
const GLOW = "#e2f3ff";

export function drawScreen(canvas, encoded, contrast) {
  const pen = canvas.getContext("2d");
  pen.clearRect(0, 0, canvas.width, canvas.height);
  pen.fillStyle = GLOW;
  pen.globalAlpha = 0.25 + 0.75 * (contrast / 255) ** 0.2;
  [...atob(encoded)].forEach((byte, at) => {
    const [x, top] = [at % WIDTH, Math.floor(at / WIDTH) * 8];
    for (let bit = 0; bit < 8; bit++) {
      if ((byte.charCodeAt(0) >> bit) & 1)
        pen.fillRect(x * SCALE, (top + bit) * SCALE, SCALE, SCALE);
    }
  });
}

/** An LED's bytes are linear, and it is dazzling long before they reach 255. */
export function lightLed(led, channels) {
  const peak = Math.max(...channels);
  const hue = channels.map((channel) => Math.round(255 * (channel / (peak || 1)) ** 0.75));
  if (peak) led.style.setProperty("--hue", `rgb(${hue})`);
  led.style.setProperty("--lit", Math.min(1, (peak / 26) ** 0.65).toFixed(2));
}
