// What a person chose on this device. Nothing here is secret or comes from a comment.

const DEFAULTS = {
  language: "auto",
  theme: "auto",
  blur: false,
  shortcuts: true,
  filter: null,
  order: "priority",
  site: null,
};

export const preference = (name) => JSON.parse(localStorage.getItem(`grauzone.${name}`)) ?? DEFAULTS[name];

export const prefer = (name, value) => localStorage.setItem(`grauzone.${name}`, JSON.stringify(value));
