# Portuguese, of Brazil and of Portugal. The English file says what each list is for.
words:
  plural_ends: [s, es]
  cash_account: Dinheiro
  lists:
    paid: |
      paguei, pagamos, pago, paga, pagou, pagamento, mandei, enviei, acertei, quitei, fiz um pix, fiz pix, pagos, pagas, quitado, quitada, quitamos, liquidei, liquidada, mandou
      enviou, pagaram
    spent: |
      gastei, gastamos, gasto, gastos, custou, custaram, deu, ficou, saiu, dei, doei, deixei, cobraram, torrei, despesa, acabei de pagar, acabei de gastar, debitou, debitado
      debitada, debitaram, descontou, descontaram, desembolsei, parcelei, usei, morreu, cobrou
    bought: comprei, compramos, pedi, pedimos, reservei, peguei, coloquei, botei, meti, carreguei, recarreguei, renovei, acabei de comprar, vendi, abasteci, comprado, comprada
    received: |
      recebi, recebemos, recebido, ganhei, vendi, caiu, entrou, receita, me pagaram, me deu, me deram, recebida, recebidos, ganhamos, vendemos, vendido, vendida, caíram, entraram
      pingou, pingaram, rendeu, renderam, faturei, creditado, creditaram, depositaram, me pagou, me mandou, me mandaram, herdei
    refunded: |
      reembolso, estorno, devolução, reembolsado, estornado, estornaram, devolveram, me devolveram, reembolsaram, estornou, estornada, estornados, reembolsou, reembolsada
      ressarcimento, ressarcido, ressarciram, restituição, extorno, dinheiro de volta, me reembolsaram
    back: de volta, voltou, voltaram
    moved: |
      mover, movi, transferir, transferi, transfere, transferência, transferido, passei, passar, mandei, depositei, depósito, guardei, poupei, transferimos, transf, transferidos
      movido, movimentei, passamos, remanejei
    withdrew: saquei, saque, levantei, levantamento, retirei, caixa eletrônico, sacamos, sacado, sacados, sacar, retirada, retiramos, levantar
    lent: emprestei, emprestou, emprestamos, empréstimo para
    borrowed: emprestado, emprestados, peguei emprestado, pedi emprestado, empréstimo de, empréstimo do, empréstimo da
    repaid: devolvi, devolveu, devolvido, devolvemos, devolvida
    split: dividir, dividido, dividida, divide, dividi, rachar, rachado, rachei, a meias, meio a meio, partilhado
    private: privado, privada, secreto, segredo
    each: por unidade, a unidade, por pessoa, por cabeça, cada, cada um, cada uma

    from: de, do, da, dos, das, desde
    to: para, pra, pro, ao, à, aos, pras, pros, p
    with: com, entre, via, pelo, pela, pelos, pelas
    and: e, mais, também
    link: em, no, na, nos, nas, num, numa, por, de, do, da
    article: o, a, os, as, um, uma, uns, umas, meu, minha, nosso, nossa, meus, minhas, nossos, nossas
    filler: |
      foi, foram, total, no total, ao todo, agora, agorinha, de novo, outro, cerca de, por favor, pfv, acabei de, lhe, finalmente, já, direto, tudo, tive que, precisei, enfim
      fiz, fizemos
    opener: então, oi, olá, anota, anota aí, adiciona, lança, regista, registra, ah, gente
    self: eu, a gente
    to_self: me, mim
    due: até, vence, para
    times: x
    stating: são, sou, somos, está, estão, estou, estamos, tá, tem, tenho, temos, há, tô no, tô na, tô em, tô com, tô aqui, tô indo, parece, continua, anda, fica, ficam, vale, valem, ganha, sobe, baixa, tava, estava
    ordering: muda, mudar, coloca, leva, pega, liga, manda, busca, compra um, compra uma
    scheduled: médico, dentista, escola, jantar, voo, jogo, aula

    veto: |
      vou, vai, vamos, vão, será, seria, posso, pode, podes, podemos, poderia, deveria, quero, quer, queres, queria, preciso, precisa, precisamos, tem que, tenho que, temos que, tenho de
      talvez, se, ou, acho, espero, espera, lembra, lembre, próximo, próxima, que vem, mais tarde, logo, amanhã, ano passado, antigamente, normalmente, sempre, todo, toda, por mês, por noite, por pessoa, por dia, bora
      custa, custam, custando, sai, preço, preços, promoção, promo, oferta, barato, barata, caro, cara, caros, a partir de, pelo menos, no máximo, mais de, menos de, sobrou, sobraram, sobra, falta, faltam, resta, restam, pedem, cobra, cobram
      devo, deve, deves, devendo, saldo, orçamento, limite, você, vc, vocês, tu, te, ele, ela, eles, alguém, disse, falou, vi, subiu, aumentou, baixou
      altera, apaga, exclui, mostra, cria, corrige, define, comprar, traz, traga, vem, pagar, buscar, poupei, economizei, despesas, resumo, relatório
    asking: quanto, quanta, quantos, quantas, que, quando, onde, como, quem, qual, por que, cadê, o que
    negation: não, nunca, nem, em vez de
    talk: |
      era, eram, que, isso, isto, esse, essa, aqui, lá, ali, já, ainda, só, quase, muito, menos, mas, porque, como, quando, sim
      obrigado, obrigada, valeu, kkk, kkkk, bem, bom, boa, feliz, parabéns, tarde, cedo, pronto, fora, depois, antes, até, chego, chega, chegamos, chegando, cheguei, saio, saindo, começa, termina, acaba, abre, fecha, demora, atrasado
      ganhamos, perdemos, ganhou, faz, fez, tirou, corri, dormi, pesa, reunião, nota, febre, bateria, código, senha
      absurdo, loucura, roubo, incrível, caríssimo, claro que, nada, algo, tudo, tanto, esperando, estacionei, trânsito, despertador, acordei, início, fim, resultado, placar, temperatura
    unit: |
      hora, horas, hs, minuto, minutos, segundos, dia, dias, noite, noites, semana, semanas, mês, meses, ano, anos, aninhos, vezes, por cento, e meia, da tarde, da manhã, da noite
      gramas, quilo, quilos, litro, litros, quilômetros, metros, graus, pessoas, crianças, convidados, passos, pontos, gols, golos, páginas, unidades, dúzia, dúzias, parcelas, mensal, mensais
    clock_lead: às, até, pelas, das, umas
    numbered: |
      quarto, sala, portão, porta, plataforma, linha, ônibus, autocarro, número, página, capítulo, mesa, assento, lugar, fila, andar, piso, tamanho, canal, temporada, apto, apartamento, bloco, saída, vaga, rua, nível

    ordinal_end: º, ª, °, o
    subunit: centavo, centavos, cêntimo, cêntimos

    date_lead: em, no, na, de, neste, nesta
    day_word: dia
    date_link: de, da, do
    ago_before: há, faz
    ago_after: atrás, antes de hoje, ago
    ahead: em, daqui a, dentro de

    correcting: não, no, desculpa, opa, ops, na verdade, aliás, quis dizer, era, eram, foi, foram, é, são, mas, muda, mudar, altera, coloca, corrige, como
  tables:
    account_names:
      bank: nubank, itaú, bradesco, inter, caixa, conta salário
      savings: cdb, tesouro, investimentos
      cash: mesada
    accounts:
      bank: corrente, conta corrente, conta, cc, banco, conta do banco, conta principal, conta à ordem, débito, cartão de débito, pix, mbway, mb way, multibanco
      card: cartão, cartão de crédito, crédito, cartão crédito
      savings: poupança, conta poupança, poup, caderneta, caderneta de poupança, reserva de emergência, reserva, caixinha, cofrinho, economias
      cash: dinheiro, dinheiro vivo, espécie, dinheiro em espécie, numerário, cash, carteira, em mãos
    fields: {total: total, amount: "valor, montante, quantia, preço", date: data, category: categoria, account: conta, description: "descrição, nome", currency: moeda, tag: etiqueta}
    kinds: {expense: "despesa, gasto", income: "receita, rendimento", refund: "reembolso, estorno, devolução"}
    days:
      -2: anteontem, antes de ontem
      -1: ontem, ontem à noite, ontem à tarde, ontem de manhã
      0: hoje, hj, hoje cedo, hoje de manhã, hoje à tarde, hoje à noite, esta manhã
      1: amanhã
      2: depois de amanhã
    weeks: {-1: semana passada, 0: "esta semana, desta semana, nesta semana, essa semana", 1: "próxima semana, semana que vem"}
    relative_months: {-1: "mês passado, mês anterior", 0: "este mês, esse mês, deste mês", 1: "próximo mês, mês que vem"}
    shifts: {-1: "passado, passada, último, última", 0: "este, esta, esse, essa", 1: "próximo, próxima, que vem"}
    periods: {day: "dia, dias", week: "semana, semanas", month: "mês, meses", year: "ano, anos"}
    weekdays:
      {1: "segunda, segunda feira", 2: "terça, terça feira", 3: "quarta, quarta feira", 4: "quinta, quinta feira", 5: "sexta, sexta feira",
       6: sábado, 7: domingo}
    short_weekdays: {1: seg, 3: qua, 4: qui, 5: sex, 6: sáb, 7: dom}
    months:
      {1: janeiro, 2: "fevereiro, fev", 3: março, 4: "abril, abr", 5: "maio, mai", 6: junho, 7: julho, 8: "agosto, ago",
       9: "setembro, set", 10: "outubro, out", 11: novembro, 12: "dezembro, dez"}
    numbers:
      {1: "um, uma", 2: "dois, duas", 3: três, 4: quatro, 5: cinco, 6: seis, 7: sete, 8: oito, 9: nove, 10: dez, 11: onze, 12: doze, 13: treze,
       14: "catorze, quatorze", 15: quinze, 16: "dezesseis, dezasseis", 17: "dezessete, dezassete", 18: dezoito, 19: "dezenove, dezanove",
       20: vinte, 30: trinta, 40: quarenta, 50: cinquenta, 60: sessenta, 70: setenta, 80: oitenta, 90: noventa, 100: "cem, cento", 200: duzentos,
       300: trezentos, 400: quatrocentos, 500: quinhentos, 600: seiscentos, 700: setecentos, 800: oitocentos, 900: novecentos}
    multipliers: {1000: mil, 1000000: "milhão, milhões"}
    ordinals: {1: "primeiro, primeira", 2: segundo, 3: "terceiro, terceira"}
    currencies:
      BRL: real, conto, contos, pila, pilas
      BRL | EUR: paus
      USD | CAD AUD: dólar, dólares
      USD: dólares americanos
      CAD: dólares canadenses, dólares canadianos
      GBP: libra, libras, libras esterlinas
      CHF: franco, francos, francos suíços
      JPY: iene, ienes, yenes
      INR: rupia, rupias
      CZK SEK NOK DKK: coroas
      ARS: pesos argentinos
      AOA: kwanza, kwanzas, kz
      MZN: metical, meticais
  clues:
    putting: coloquei, colocamos, botei, botamos, pus, joguei, jogamos, meti, passei, mandei, mandamos, enviei, lancei
    saving: guardei, guardamos, guardado, guardados, guardar, poupei, separei, separamos, reservei, juntei, apliquei, aplicação, aplicado, investi, aporte, economizei
    depositing: depositei, depositamos, depositado, depósito, depositar
    topping_up: reforcei, recarreguei, completei, repus, engordei
    taking_out: tirei, tiramos, tirar, tirado, peguei, pegamos, pegar, puxei, puxar, resgatei, resgatamos, resgate, resgatar, resgatado, raspei, trouxe, mexi na, mexer na, baixei
    clearing: quitei, quitado, quitada, quitamos, quitar, quitação, liquidei, liquidada, zerei, zerado, zerada, abati, amortizei, acertei, cobri, cobrir, adiantei, antecipei
    giving: deu, deram, mandou, enviou, transferiu, depositou, passou, fez, presenteou
    arriving: chegou, chegaram, veio, vieram, caiu, entrou, bateu
    returning: devolvi, devolvido, devolvida, devolvemos
    bill: fatura, pagamento, pgto, pagto, boleto, dívida, saldo, mínimo, parcela
    card_bill: fatura
    cash_machine: caixa eletrônico, caixa 24h, caixa 24 horas, banco 24h, banco 24 horas, banco24horas, boca do caixa, lotérica
    fee: tarifa, taxa, anuidade, multa, iof, encargos
    interest: juros, rendimento, rendimentos, rendeu, renderam
    earning: |
      décimo terceiro, 13º, 13o, 13 salário, bônus, bonificação, plr, gratificação, adiantamento, vendi, vendemos, vendido, vendida, venda, vendas, ganhei, ganhamos, prêmio
      faturei, freela, bico, herança, hora extra, horas extras, fgts, bolsa família, auxílio, rescisão, cachê, dividendos, aposentadoria, meu salário, meu pagamento, lucro
    payer: |
      vó, vô, avó, avô, vovó, vovô, mãe, pai, pais, sogra, sogro, tia, tio, irmão, irmã, madrinha, padrinho, cliente, inquilino, inquilina, chefe, patrão, empresa, firma
      comprador, vizinho, vizinha, inss
    fund: fundo, meta, caixinha, cofrinho
    travel_paper: visto, passaporte, consulado, embaixada
    coded: senha, código, pedido, cep, protocolo, rastreio
    tip: gorjeta, garçom
    surcharge: serviço, taxa de serviço, taxa, taxa de entrega, entrega, frete, couvert, imposto, acréscimo
    percent: por cento
    included: incluso, inclusa, incluído, incluída, incluindo, já com, contando
    on_top: mais, e, fora, por fora, em cima, por cima, a mais, à parte, além, deixei, dei
    discount: desconto, menos
    place: em, no, na, nos, nas
    padding: dinheiro, grana, resto, sobra, mês, mensal, inteira, inteiro, toda, todo, integral, pouco, pouquinho, automático, automática, ufa, pix, ted
    everyday: corrente, caixinha, cofrinho, caderneta
    vague: dinheiro, cartão, crédito, conta, banco, débito, pix, carteira, reserva, mbway, mb way, multibanco
    excusable: |
      ele, ela, eles, poupei, economizei, saldo, sobrou, sobraram, sobra, faltava, devia, preço, caro, barato, promoção, todo, toda, ano passado, pagar, comprar, sempre, que
      despesas, se
    of_which: sendo, dos quais
