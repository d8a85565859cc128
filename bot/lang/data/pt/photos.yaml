messages:
  note.album_caption: Este cartão vale só para a foto com a legenda. Se as outras fotos forem outros recibos, envie uma de cada vez.
  note.album_part: Esta foto veio junto com outras. Se elas mostram a mesma compra, confirme só um cartão.
  refusal.picture_too_large: Essa imagem tem mais de {1} megapixels. Envie uma cópia menor ou uma captura de tela.
  refusal.model_context: Isso é mais do que o modelo consegue ler de uma vez. Quem administra o bot pode dar a ele um contexto maior. Você ainda pode digitar algo como `mercado 42,10`.
