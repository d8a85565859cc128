# The words of questions and filters. The English file describes each list.
questions:
  ordinal_ends: [º, ª, o, a]
  lists:
    small: o, a, os, as, um, uma, de, do, da, dos, das, em, no, na, nos, nas, num, numa, ao, aos, por, pelo, pela, pelos, pelas, para, pra, pro, pras, pros, p, com, c, e, ou, meu, minha, meus, minhas, nosso, nossa, nossos, nossas, durante, todo, toda, todos, todas, sobre, ao longo
    filler: |
      a gente, agente, gente, eu, me, mim, se, você, vc, tu, isso, isto, aí, ali, lá, aqui, eh, foi, foram, era, são, ser, sido, está, tá, estão, tão, estamos, tamos, estou, tô, esteve, estivemos, teve, tivemos, tive, houve, tinha, vai, vão, vamos, fomos, fui, ido, indo, ir
      já, ainda, agora, atualmente, atual, até agora, até aqui, até hoje, até o momento, no momento, neste momento, por enquanto, diz, diga, dizer, fala, falar, conta pra mim, sabe, saber, quero, queria, gostaria, preciso, pode, podes, poderia, posso, podemos, consegue, olha, calcula, confere
      oi, olá, ei, opa, por favor, pf, pfv, pfvr, obrigado, obrigada, valeu, bom, então, mas, só, apenas, também, mesmo, afinal, né, hein, mais ou menos, aproximadamente, exatamente, tipo, como, onde, aonde, grana, coisa, coisas, fez, fizemos, fiz, feito, feita, feitos, feitas, fazer
      vez, único, única, individual, inteiro, inteira, completo, completa, algo, alguma, algum, muito, bem, anda, família, registrado, anotado, lançado, pedimos, passamos, sempre, data, tempo, parte, dentro, usamos, usado, tudo, ficou, ficaram, deu, deram, dá, fica, chegou, está em, rolou, acabou, acabamos
      estava, estavam, tava, seria, será, sou, somos, fazemos, faço, fizeram, botamos, colocamos, colocou, demos, dado, dando, ficando, ficamos, ficam, chega, chegamos, chegaram
      veio, vem, somaram, bateu, fechamos, representa, pesou, levou, comemos, comeu, jantamos, almoçamos, pedi, pediu, passei, passou, visitamos, estive, lembra, lembrar, informa
      informe, informar, consulta, verifica, verificar, checa, calcular, sabes, saberia, podia, dizes, eai, bom dia, boa tarde, boa noite, mano, amor, pô, ah, ok, beleza, blz, por gentileza
      se faz favor, realmente, de fato, na verdade, certinho, exato, quase, cerca, perto, assim, tanto, no fim das contas, no geral, em geral, relacionado, relacionados, referente
      referentes, somente, avulso, avulsa, juntos, nós dois, conjunta, área, preço, situação, seu, sua, ele, ela, eles, aquilo, aquela, dinheirinho, realizado, realizada, realizados
      realizadas, efetuado, efetuados, decorrer
    beyond: não, sem, exceto, tirando, menos o, nunca, deveria, devíamos, próximo, próxima, por que, porque, apaga, apagar, exclui, muda, mudar, altera, adiciona, porcentagem, por dia, diário, por ano, anual
    request: pode, poderia, podem, consegue, por favor
    how_much: quanto, quanta, qto, qnt, qnto, qt, quanto dinheiro, quanta grana, quanto que, quanto é que, qual o valor, qual valor, qual foi o valor, quato
    how_many: quantas vezes, quantos, quantas, qtas, qtos, número de, com que frequência, quantidade de
    what: que, q, o que, oq, com o que, em que, no que
    which: qual, quais
    who: quem, pra quem
    when: quando, qdo, qnd, que dia, em que dia, qual dia, faz quanto tempo, há quanto tempo, quanto tempo faz, desde quando
    total: total, totais, no total, ao todo, soma, somando, somam, somou, some, valor, montante, resumo, geral, acumulado, totalizou, balanço, tudo junto, fechou
    spend: |
      gast*, gasto, gastos, gastei, despesa, despesas, pagamos, pagou, pago, paguei, pagar, pagando, paga, cust*, torr*, saiu, saíram, sai, saídas, deixamos, deixou, deixei, desembols*, queimamos, queimou, foi embora, estouramos, investimos, consumo, consumiu, meus gastos, minhas despesas, passou no, passamos no
      detonamos, detonou, desperdiçamos, largamos, largou, sumiu, voou, foram embora, bancamos, debitado, cobrado, cobraram
    buy: compramos, comprou, comprei, comprado, comprar
    income: receita, receitas, renda, rendimento, rendimentos, ganhos, entradas, minha renda
    earn: ganhamos, ganhou, ganhei, ganha, recebemos, recebeu, recebi, recebido, recebe, entrou, entraram, entra, caiu, faturamos
    refund: reembolso, reembolsos, estorno, estornos, devoluções
    transfer: transferência, transferências, transferimos, saques, sacamos, levantamentos
    loan: empréstimos, emprestamos, emprestado
    list: lista, listar, liste, listagem, detalhe, detalhes, detalha, detalhado, um por um, uma por uma, um a um, uma a uma, histórico, extrato, relação, busca, procura, cada, item por item
    show: mostra, mostre, mostrar, exibe, exibir, ver, vê, me dá, manda, passa, traz, puxa
    entries: lançamentos, compras, pagamentos, transações, movimentos, movimentações, registros, registos, pedidos, itens, cobranças, gastos, despesas, idas
    entry: lançamento, compra, pagamento, transação, movimento, pedido, registro, item, despesa, ida, última vez, primeira vez
    largest: maior, maiores, mais caro, mais cara, mais caros, mais caras, mais alto, mais alta, mais altos, mais altas, mais pesado, mais pesada, mais elevada, máximo, top
    smallest: menor, menores, mais barato, mais barata, mais baixo, mais baixa, mínimo
    earliest: primeiro, primeira, mais antigo, mais antiga, primeira vez
    average: média, em média, na média, médio, mensal, mensais, mensalmente, por mês, ao mês, todo mês, cada mês, normalmente, geralmente, costuma, costumamos, por semana, semanal
    left: sobra, sobrou, sobram, sobrando, sobraram, resta, restam, restou, restante, falta, disponível, livre, ainda tem, ainda temos, ainda tenho, ainda dá, ainda posso, ainda pode, ainda podemos, pode gastar, podemos gastar, posso gastar, dá pra gastar, margem, folga
    budget: orçamento, orçamentos, verba, limite, teto
    balance: saldo, saldos, guardado, guardados, poupado
    have: tem, temos, tenho, há
    owe: deve, devo, devem, devemos, devendo, dívida, dívidas, quites
    net_worth: patrimônio, patrimônio líquido
    compare: comparado, comparando, comparação, compara, comparar, em relação, vs, contra, diferença, mais que, menos que, mais do que, menos do que, do que
    more: mais, mais de, mais que, mais do que, acima de, superior, superiores, maiores que, maior que, aumentou
    less: menos, menos de, menos que, menos do que, abaixo de, inferior, inferiores, menores que, diminuiu
    at_least: pelo menos, no mínimo
    at_most: no máximo
    me: gastei, meus gastos, minhas despesas, minha renda, ganhei, pessoalmente
    follow_up: e, e quanto a, o mesmo para
    and: e
    from: de, do, da
    since: desde, a partir, em diante, pra cá, para cá
    to: a, ao
    until: até
    before: antes
    after: depois, após
    between: entre
    this: este, esta, esse, essa, neste, nesta, nesse, nessa, deste, desta, desse, dessa, nestes, nesses, atual
    last: passado, passada, último, última, últimos, últimas, última vez, recente, recentes, mais recente, por último
    prior: anterior
    before_last: retrasado, retrasada
    same: mesmo, mesma
    ago_before: há, faz
    ago_after: atrás
    start: início, começo, princípio
    end: fim, final
    by: por
    currency: r, reais, real, euro, euros, conto, contos, pila
  general: |
    gasolina, combustível, etanol, posto, carro, estacionamento, ônibus, metrô, trem, pedágio, transporte público
    aluguel, renda, condomínio, luz, energia, eletricidade, água, gás, telefone, celular, conta de luz, conta de água
    dentista, farmácia, remédio, medicamento, academia, plano de saúde, café, almoço, jantar, lanche, delivery, padaria
    roupa, sapato, móveis, eletrônico, livro, brinquedo, presente, show, teatro, hotéis, voo, passagem, passagens, hospedagem, creche, seguro, assinatura
  tables:
    pages:
      left: até o salário, até o pagamento, até receber, até o próximo salário, até o próximo pagamento, até ao salário
      upcoming: próximas contas, contas a vencer, contas vencem, a vencer, vai vencer, próximos pagamentos, saldo previsto
      subscriptions: assinaturas, subscrições, cobranças recorrentes
    periods: {month: "ao mês, por mês", weekend: "fim de semana, final de semana, fds", week: "por semana, semanal", fortnight: quinzena, quarter: trimestre, half: "semestre, metade", period: "período, época"}
    whole_periods: {month-0: mês corrente, year-0: ano corrente}
    ordinals: {2: segunda, 4: quarto}
    months: {1: jan, 3: mar, 6: jun, 7: jul, 11: nov}
    accounts: {savings: "guardado, guardados, poupado"}
    nouns:
      category: categoria, categorias
      payee: loja, lojas, estabelecimento, estabelecimentos
      member: membro, membros, pessoa, pessoas
      account: conta, contas
      tag: etiqueta, etiquetas
    categories:
      groceries: mercado, mercados, supermercado, supermercados, super, comida, alimentação, alimentos, mantimentos, mercearia, compras de mercado, compra de mercado, compras do mercado, compras de supermercado, feira, rancho
      eating_out: restaurante, restaurantes, comer fora, comendo fora, comida fora, comemos fora, comeu fora, comi fora, jantar fora, jantamos fora, jantou fora, almoçar fora, almoçamos fora, refeições fora, alimentação fora, comer fora de casa, sair pra comer, saímos pra comer, saiu pra comer, delivery
      transport: transporte, transportes, locomoção, condução, mobilidade, deslocamento, deslocações
      housing: moradia, casa, habitação, apartamento
      utilities: contas, contas de casa, contas da casa, contas de consumo, contas fixas, contas básicas, contas domésticas, serviços, utilidades
      health: saúde, médicos, médico, médicas
      shopping: shopping, comprinhas
      fun: lazer, diversão, entretenimento, passeios, rolê, rolês
      travel: viagem, viagens, viajar, viajando, viajamos, férias
      salary: salário, salários, ordenado
      other: diversos
