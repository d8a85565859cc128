# Portuguese, of Brazil and of Portugal. The English file says how these lists are used.
categories:
  groceries: |
    supermercado, mercado, mercadinho, mercearia, compras do mês, compras da semana, feira, sacolão, hortifruti, quitanda, padaria, açougue, talho, peixaria, frutaria
    leite, pão, pães, ovo, manteiga, queijo, iogurte, farinha, açúcar, arroz, feijão, azeite, óleo, macarrão, carne, frango, presunto, fiambre, peixe, bacalhau, fruta, verdura, legume, maçã, laranja, morango, tomate, batata, cebola
    biscoito, bolacha, suco, sumo, refrigerante, vinho, água mineral, papel higiênico, detergente, sabão, produtos de limpeza, fralda, ração
    pão de açúcar, assaí, atacadão, zaffari, continente, pingo doce, minipreço, intermarché
    requeijão, margarina, mel, sal, massa, tapioca, linguiça, picanha, carne moída, atum, camarão, alface, cenoura, alho, limão, mamão, abacaxi, uva, melancia, cereais, galão de água, amaciante, água sanitária, guardanapos, areia do gato, atacado, hipermercado
  eating_out: |
    restaurante, lanchonete, pastelaria, churrascaria, pizzaria, boteco, tasca, cantina, almoço, almocei, jantar, jantei, janta, lanche, café da manhã, pequeno almoço, marmita, rodízio, gorjeta, delivery, comida
    café, cafezinho, bica, cerveja, chope, chopp, imperial, caipirinha, pastel, pastéis, coxinha, salgado, pão de queijo, açaí, sorvete, gelado, bolo, hambúrguer, sanduíche, sandes, bifana, francesinha, churrasco, ifood, rappi, habib's, outback
    pastel de nata, torrada, tosta, galão, prato feito, pf, prato do dia, self service, quentinha, feijoada, esfiha, espetinho, cachorro quente, misto quente, petiscos, sobremesa, brigadeiro, doce, picolé, água de coco, caldo de cana, breja, fino, copos, japonês, esplanada, quiosque
    jantar fora, almoço fora, comer fora
  transport: |
    transporte, gasolina, gasóleo, etanol, álcool, combustível, posto, abasteci, abastecimento, atestei, ônibus, autocarro, metrô, trem, comboio, passe, bilhete único, passagem, corrida, 99 pop, 99 táxi
    estacionamento, parquímetro, zona azul, pedágio, portagem, portagens, via verde, sem parar, multa, carro, moto, oficina, mecânico, pneu, troca de óleo, revisão, inspeção, lava jato, lavagem, ipva, iuc, seguro do carro, ipiranga, petrobras, galp, carris
    busão, van, barca, balsa, mototáxi, navegante, andante, cp, licenciamento, alinhamento, freio, travões, guincho, borracheiro, flanelinha, garagem, autoescola
    cartão de transporte, cartão do ônibus, cartão do metrô, carteira de motorista, corrente da bike, corrente da bicicleta, corrente da moto
  housing: |
    aluguel, aluguer, renda, condomínio, iptu, imi, prestação da casa, financiamento, encanador, canalizador, eletricista, pedreiro, pintor, chaveiro, jardineiro, diarista, faxina, faxineira, empregada, limpeza, mudança, reforma, obras, material de construção, tinta, lâmpada
    jardim, marceneiro, torneira, chuveiro, fechadura, chave, parafusos, dedetização, manutenção, caução
  utilities: |
    luz, energia, eletricidade, água, gás, botijão, telefone, celular, telemóvel, recarga, carregamento, net, enel, sabesp, cemig, copel, vivo, claro, tim, edp, meo, epal
  health: |
    saúde, farmácia, drogaria, remédio, medicamento, médico, médica, consulta, dentista, exame, análises, clínica, pediatra, psicólogo, psicóloga, terapia, fisioterapia, fisio, massagem, vacina, óculos, lentes, ótica
    dipirona, xarope, vitaminas, protetor solar, plano de saúde, seguro de saúde, academia, ginásio, unimed, drogasil, droga raia, pague menos, smart fit
    ortodontista, aparelho dentário, dermatologista, oftalmologista, ginecologista, nutricionista, psiquiatra, fono, antibiótico, pomada, curativo, absorvente, convênio, personal
  shopping: |
    compras, roupa, sapato, tênis, sapatilhas, chinelo, sandália, bota, camisa, camiseta, camisola, blusa, calça, vestido, saia, casaco, jaqueta, meias, bolsa, mochila, mala, guarda chuva, óculos de sol
    presente, prenda, flores, brinquedo, livro, livraria, revista, jornal, papelaria, caderno, material escolar, computador, notebook, portátil, fone, fones, auscultadores, carregador, capinha, pilhas, impressora
    móveis, cadeira, colchão, lençol, toalha, panela, geladeira, frigorífico, bicicleta, xampu, champô, maquiagem, renner, riachuelo, boticário, natura, worten, fnac
    bermuda, calções, moletom, biquíni, pijama, cueca, boné, cinto, uniforme, fantasia, relógio, brinco, colar, boneca, bola, vela, caneta, lápis, estojo, teclado, televisão
    travesseiro, almofada, cortina, tapete, cama, estante, pratos, liquidificador, ventilador, fogão, sabonete, pasta de dente, desodorante, creme, planta, cartão presente
    cartão de presente, cartão de aniversário, cartão de memória, cartão postal, carteira, corrente de prata, corrente de ouro
  shopping_perhaps: mercado livre, shopee, magalu, magazine luiza, americanas, casas bahia, olx, el corte inglés
  fun: |
    lazer, cinema, filme, pipoca, teatro, show, concerto, espetáculo, museu, exposição, zoológico, parque, piscina, praia, boliche, futebol, natação, balada, discoteca, festa, passeio, jogo, loteria, mega sena, euromilhões, globoplay, cinemark
    circo, aquário, clube, pelada, dança, balé, judô, vôlei, pagode, raspadinha
  fun_perhaps: bilhete, entrada, ingresso, aniversário
  travel: |
    viagem, viagens, férias, voo, avião, passagem aérea, passagens aéreas, passagem de avião, bilhete de avião, hotéis, pousada, hospedagem, alojamento, bagagem
    aluguel de carro, aluguer de carro, passaporte, excursão, lembrancinha, latam, tap, decolar, visto americano
  salary: salário, ordenado, vencimento, décimo terceiro, subsídio, freela, comissão, aposentadoria, pensão, rendimentos, dividendos, pró labore
  other: |
    cabeleireiro, cabeleireira, barbeiro, barbearia, corte de cabelo, salão, unha, manicure, lavanderia, lavandaria, veterinário, pet shop, petshop, creche, babá, escola, colégio, faculdade, propina, aula, curso, explicações, mesada
    seguro, imposto, taxa, tarifa, conta, fatura, boleto, mensalidade, assinatura, doação, dízimo, correios, frete, conserto, cigarro, tabaco
    cabelo, barba, depilação, sobrancelha, costureira, sapateiro, banho e tosa, xerox, fotocópias, cartório, advogado, contador, contabilista, parcela, prestação, anuidade, irs, encomenda, vaquinha, coisas
