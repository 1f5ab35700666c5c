settings-language = Idioma
settings-language-automatic = Automático
settings-language-failed = No se pudo descargar ese idioma. Conéctate y vuelve a elegirlo.

settings-large-print = Letra grande
settings-bigger-text-jumbo = Texto más grande y cartas con números enormes.
settings-speed = Velocidad
settings-relaxed = Pausada
settings-normal = Normal
settings-fast = Rápida
settings-instant = Máxima
settings-no-pauses-use = Sin pausas: usa «Baza anterior» para ver qué se jugó.
settings-sound = Sonido

settings-play = Juego
settings-tap-twice-play = Tocar dos veces para jugar
settings-first-tap-raises = El primer toque levanta la carta, así que un descuido no cuesta nada.
settings-hide-running-points = Ocultar los puntos de la mano
settings-count-yourself-points = Lleva tú la cuenta. Los puntos se ven al acabar la mano.
settings-look = Aspecto
settings-theme = Tema
settings-theme-automatic = Automático
settings-light = Claro
settings-dark = Oscuro
settings-four-colour-deck = Baraja de cuatro colores
settings-green-clubs-blue = Tréboles verdes y diamantes azules.
settings-order-of-suits = Orden de los palos
settings-reduce-motion = Reducir el movimiento
settings-cards-appear-place =
    Las cartas aparecen en su sitio. Siempre activo si tu dispositivo lo pide.
settings-credits =
    Las figuras son dibujos de Adrian Kennard (CC0). Las tipografías son Fraunces y Roboto Slab.
    <a>Licencias</a>
