messages:
  note.album_caption: Esta tarjeta es solo para la foto que lleva el pie. Si las demás fotos son otros recibos, envía cada una por separado.
  note.album_part: Esta foto llegó junto con otras. Si muestran la misma compra, confirma solo una tarjeta.
  refusal.picture_too_large: Esa imagen tiene más de {1} megapíxeles. Envía una copia más pequeña o una captura de pantalla.
  refusal.model_context: Eso es más de lo que el modelo puede leer de una vez. Quien administra el bot puede darle un contexto mayor. Aún puedes escribir algo como `supermercado 42,10`.
