// The page's language, and numbers and times as it writes them.
import { preference } from "./preferences.js";

const LANGUAGES = ["en", "de"];

const locale = [preference("language"), ...navigator.languages, "en"].find((tag) =>
  LANGUAGES.includes(tag.split("-")[0]),
);

export const language = locale.split("-")[0];

/** Each phrase is a pair, `[English, German]`, of strings or of functions. Objects group phrases. */
export function phrases(table) {
  if (!Array.isArray(table)) {
    return Object.fromEntries(Object.entries(table).map(([name, entry]) => [name, phrases(entry)]));
  }
  if (table.length !== LANGUAGES.length) throw new Error(`Not in every language: ${table}`);
  return table[LANGUAGES.indexOf(language)];
}

const numbers = (options) => new Intl.NumberFormat(locale, options).format;
const TWO_PLACES = { minimumFractionDigits: 2, maximumFractionDigits: 2 };

export const number = numbers({ maximumFractionDigits: 3 });
export const exactly = numbers({ maximumSignificantDigits: 10 });
export const percent = numbers({ style: "percent" });
export const share = numbers({ style: "percent", minimumFractionDigits: 1 });
export const preciseShare = numbers({ style: "percent", maximumFractionDigits: 1 });
export const decimal = numbers(TWO_PLACES);
export const measured = numbers({ minimumFractionDigits: 3 });
export const signed = numbers({ ...TWO_PLACES, signDisplay: "exceptZero" });
export const list = (items) => new Intl.ListFormat(locale).format(items);
export const counted = (count, one, many) => `${number(count)} ${count === 1 ? one : many}`;
export const moment = (time) =>
  new Date(time).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });

/** Rounded down, so that a score just short of a threshold never reads as reaching it. */
export const score = (value) => decimal(Math.floor(value * 100 + 1e-5) / 100);

export function duration(seconds) {
  const [unit, length] = largestUnit(seconds);
  return numbers({ style: "unit", unit, unitDisplay: "short" })(Math.floor(seconds / length));
}

export function ago(time) {
  const seconds = Math.max(0, (Date.now() - new Date(time)) / 1000);
  const [unit, length] = largestUnit(seconds);
  const count = unit === "second" ? 0 : -Math.floor(seconds / length);
  return new Intl.RelativeTimeFormat(locale, { numeric: count ? "always" : "auto", style: "short" }).format(
    count,
    unit,
  );
}

function largestUnit(seconds) {
  const units = Object.entries({ day: 86_400, hour: 3600, minute: 60 });
  return units.find(([, length]) => seconds >= length) ?? ["second", 1];
}
