/** An estimate, to one decimal place and with a true minus sign. Adding 0 turns −0 into 0. */
export const tenths = (value: number) =>
  (Math.round(value * 10) / 10 + 0).toFixed(1).replace("-", "−");
