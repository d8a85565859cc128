# Portuguese, of Brazil and of Portugal. The English file says how these lists are used.
categories:
  groceries: |
    supermercado, mercado, mercadinho, mercearia, compras do mês, compras da semana, feira, sacolão, hortifruti, quitanda, padaria, açougue, talho, peixaria, frutaria
    leite, pão, pães, ovo, manteiga, queijo, iogurte, farinha, açúcar, arroz, feijão, azeite, óleo, macarrão, carne, frango, presunto, fiambre, peixe, bacalhau, fruta, verdura, legume, maçã, laranja, morango, tomate, batata, cebola
    biscoito, bolacha, suco, sumo, refrigerante, vinho, água mineral, papel higiênico, detergente, sabão, produtos de limpeza, fralda, ração
    pão de açúcar, assaí, atacadão, zaffari, continente, pingo doce, minipreço, intermarché
  eating_out: |
    restaurante, lanchonete, pastelaria, churrascaria, pizzaria, boteco, tasca, cantina, almoço, almocei, jantar, jantei, janta, lanche, café da manhã, pequeno almoço, marmita, rodízio, gorjeta, delivery, comida
    café, cafezinho, bica, cerveja, chope, chopp, imperial, caipirinha, pastel, pastéis, coxinha, salgado, pão de queijo, açaí, sorvete, gelado, bolo, hambúrguer, sanduíche, sandes, bifana, francesinha, churrasco, ifood, rappi, habib's, outback
  transport: |
    transporte, gasolina, gasóleo, etanol, álcool, combustível, posto, abasteci, abastecimento, atestei, ônibus, autocarro, metrô, trem, comboio, passe, bilhete único, passagem, corrida, 99 pop, 99pop, 99 táxi
    estacionamento, parquímetro, zona azul, pedágio, portagem, portagens, via verde, sem parar, multa, carro, moto, oficina, mecânico, pneu, troca de óleo, revisão, inspeção, lava jato, lavagem, ipva, iuc, seguro do carro, ipiranga, petrobras, galp, carris
  housing: |
    aluguel, aluguer, renda, condomínio, iptu, imi, prestação da casa, financiamento, encanador, canalizador, eletricista, pedreiro, pintor, chaveiro, jardineiro, diarista, faxina, faxineira, empregada, limpeza, mudança, reforma, obras, material de construção, tinta, lâmpada
  utilities: |
    luz, energia, eletricidade, água, gás, botijão, telefone, celular, telemóvel, recarga, carregamento, net, enel, sabesp, cemig, copel, vivo, claro, tim, edp, meo, epal
  health: |
    saúde, farmácia, drogaria, remédio, medicamento, médico, médica, consulta, dentista, exame, análises, clínica, pediatra, psicólogo, psicóloga, terapia, fisioterapia, fisio, massagem, vacina, óculos, lentes, ótica
    dipirona, xarope, vitaminas, protetor solar, plano de saúde, seguro de saúde, academia, ginásio, unimed, drogasil, droga raia, pague menos, smart fit
  shopping: |
    compras, roupa, sapato, tênis, sapatilhas, chinelo, sandália, bota, camisa, camiseta, camisola, blusa, calça, vestido, saia, casaco, jaqueta, meias, bolsa, mochila, mala, guarda chuva, óculos de sol
    presente, prenda, flores, brinquedo, livro, livraria, revista, jornal, papelaria, caderno, material escolar, computador, notebook, portátil, fone, fones, auscultadores, carregador, capinha, pilhas, impressora
    móveis, cadeira, colchão, lençol, toalha, panela, geladeira, frigorífico, bicicleta, xampu, champô, maquiagem, renner, riachuelo, boticário, natura, worten, fnac
  stores: mercado livre, shopee, magalu, magazine luiza, americanas, casas bahia, olx, el corte inglés
  fun: |
    lazer, cinema, filme, pipoca, teatro, show, concerto, espetáculo, ingresso, bilhete, entrada, museu, exposição, zoológico, parque, piscina, praia, boliche, futebol, natação, balada, discoteca, festa, passeio, jogo, loteria, mega sena, euromilhões, globoplay, cinemark
  travel: |
    viagem, viagens, férias, voo, avião, passagem aérea, passagens aéreas, passagem de avião, bilhete de avião, hotéis, pousada, hospedagem, alojamento, bagagem, aluguel de carro, aluguer de carro, passaporte, excursão, lembrancinha, latam, tap, decolar
  salary: salário, ordenado, vencimento, décimo terceiro, subsídio, freela, comissão, aposentadoria, pensão, rendimentos, dividendos, pró labore
  other: |
    cabeleireiro, cabeleireira, barbeiro, barbearia, corte de cabelo, salão, unha, manicure, lavanderia, lavandaria, veterinário, pet shop, petshop, creche, babá, escola, colégio, faculdade, propina, aula, curso, explicações, mesada
    seguro, imposto, taxa, tarifa, conta, fatura, boleto, mensalidade, assinatura, doação, dízimo, correios, frete, conserto, cigarro, tabaco
