messages:
  category.children: Filhos
  category.gifts: Presentes
  category.insurance: Seguros
  category.subscriptions: Assinaturas

narrow_categories:
  children: |
    creche, infantário, berçário, babá, escola, colégio, mensalidade escolar, material escolar, uniforme escolar, passeio escolar, explicações, mesada, colônia de férias
    fralda, papinha, toalhitas, chupeta, brinquedo, boneca, carrinho de bebê, berço, cadeirinha
  gifts: |
    presente, prenda, cartão presente, cartão de presente, cartão de aniversário, amigo secreto, amigo oculto, flores, buquê, floricultura, florista
  insurance: |
    seguro, apólice, seguro do carro, seguro auto, seguro de saúde, seguro de vida, seguro de viagem, seguro residencial, fidelidade
  subscriptions: |
    assinatura, subscrição, globoplay
