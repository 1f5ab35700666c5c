offline-ready-play-offline = Disponible sin conexión
offline-not-ready-offline = No disponible sin conexión
offline-play-offline = Jugar sin conexión

offline-what = Las partidas contra bots, el entrenador, los análisis y Mesa real { $ready ->
    [yes] funcionan
   *[no] pueden funcionar
} sin conexión en este dispositivo.
offline-games-stay-browser =
    Tus partidas se quedan en este navegador. Para trasladarlas o guardar una copia, usa «Descargar
    mis datos» en <a>Ajustes</a>.
offline-hands-finish-join =
    Las manos que termines pasarán a tu historial cuando vuelva a haber conexión con el servidor.
    Para jugar con amigos sigue haciendo falta conexión.
offline-browser-not-promised =
    Este navegador no garantiza conservar tus partidas si se queda sin espacio. Suele hacerlo si
    añades Corazones a tu pantalla de inicio.
offline-getting-ready = Preparando…
offline-offline-play-needs =
    Para jugar sin conexión hacen falta una dirección https y una ventana que no sea privada.
offline-remove-the-download = Eliminar la descarga
offline-games-progress-device =
    Las partidas en curso en este dispositivo esperarán a que vuelvas a descargar el juego.
offline-download-size = Descargar { $size } MB

offline-downloading-the-game = Descargando el juego… { $percent } %

offline-getting-game-ready = Preparando el juego…

offline-game-could-not =
    El juego no pudo iniciarse en este dispositivo. Recarga la página o prueba un navegador más
    reciente.

offline-download-was-cut = La descarga se interrumpió. Comprueba tu conexión e inténtalo de nuevo.
offline-devices-storage-full =
    Este dispositivo está lleno, así que el juego no se guarda para jugar sin conexión.
offline-browser-will-not = Este navegador no deja guardar el juego para jugar sin conexión.
offline-hearts-updated-reload = Corazones se ha actualizado. Recarga esta página.
