/** The friends' room in which this tab last held a seat, until it goes on to something else. */
export const detour = $state({ room: "" });
