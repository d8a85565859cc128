# Changing many entries at once, reshaping one, and rules for categories.
changes:
  untag: desmarcar
  unsplit: individual
  public: público, pública
  kind: tipo
  last: último, última
  transfer: transferência
  loan: empréstimo
  repayment: devolução, pagamento de dívida
  payer: pago por, paga por, pago pelo, pago pela, quem pagou foi, pagador
  by: por
  rest: resto, restante
  lead: dividir em, repartir em
  loan_account: financiamento, empréstimo, hipoteca
  instalment: parcela, prestação, amortização
  allowance: mesada, semanada
  evenly: meio a meio, igualmente, em partes iguais

messages:
  many.change.one: "Alterar {1} lançamento"
  many.change.other: "Alterar {1} lançamentos"
  many.remove.one: "Remover {1} lançamento"
  many.remove.other: "Remover {1} lançamentos"
  many.restore.one: "Restaurar {1} lançamento"
  many.restore.other: "Restaurar {1} lançamentos"
  many.moved: "{1} movidos entre contas"
  many.left_out.one: "{1} lançamento fica de fora ({2}). {3}"
  many.left_out.other: "{1} lançamentos ficam de fora ({2}). {3}"
  many.picked: "Lançamentos correspondentes: {1}"
  note.payer: "Quem pagou foi {1}."
  ask.change: "O que deve mudar? Responda a este cartão, por exemplo com uma categoria, uma data ou `#ferias`."
  ask.other_half: "{2} já tem #{1}, de {3} em {4}. É o mesmo dinheiro? Se for, a transferência substitui #{1}."
  ask.other_halves: "{2} já tem #{1}, de {3} em {4}. É o mesmo dinheiro? Se for, cada transferência substitui o lançamento equivalente da outra conta."
  button.same_money: "É o mesmo"
  button.other_money: "É outro"
  button.change_all: "Alterar todos"
  button.delete_all: "Excluir todos"
  button.change_others.one: "Alterar mais {1} de {2}"
  button.change_others.other: "Alterar mais {1} de {2}"
  button.apply_rule.one: "Alterar também {1} lançamento salvo"
  button.apply_rule.other: "Alterar também {1} lançamentos salvos"
  button.skip_payee: "Pular"
  menu.sort: "Classificar o que ainda está em Outros"
  usage.sort: "Por exemplo: `/sort` · `/sort mês passado`"
  sort.left.one: "Resta {1} estabelecimento em {2}."
  sort.left.other: "Restam {1} estabelecimentos em {2}. Este é o maior."
  sort.done: "Não há mais nada para classificar em {1}."
  rules.written: "Regras que vocês escreveram"
  change.new.category_rule: "Nova regra para os próximos lançamentos e importações com “{1}”"
  noun.category_rule: "a regra para"
  noun.category_rules: "regras de categorias"
  refusal.rule_needs_words: "Uma regra precisa de uma palavra para procurar, como `/rules add amazon Compras`."
  refusal.no_category: "Uma transferência, um empréstimo ou seu pagamento não têm categoria."
  refusal.no_payer: "Só posso mudar quem pagou em uma despesa, uma receita ou um reembolso."
  refusal.private_payer: "Um lançamento privado fica com seu autor. Torne-o público primeiro."
  refusal.payer_account: "{1} pertence a {2}, então ninguém mais pode ter pago com ela. Mude a conta primeiro."
  refusal.bank_says_in: "O extrato do banco mostra que este dinheiro entrou em {1}, e essa alteração diria outra coisa."
  refusal.bank_says_out: "O extrato do banco mostra que este dinheiro saiu de {1}, e essa alteração diria outra coisa."
  refusal.parts_currency: "Todas as partes de um lançamento devem estar na mesma moeda."
  refusal.many_deleted: "Um lançamento excluído não pode ser alterado."
  refusal.many_adjustment: "Um saldo informado só é alterado sozinho, pelo seu número."
  refusal.many_divided: "Um lançamento dividido entre categorias só muda de categoria sozinho, pelo seu número."
  refusal.many_bank_amount: "Um valor que veio do banco só é alterado sozinho, pelo seu número."
  refusal.many_unchanged: "Ali isso não mudaria nada."
  refusal.too_many_picked: "São mais de {1} lançamentos, o máximo que um cartão pode alterar. Restrinja com um ano, um mês ou uma conta, ou informe um intervalo de números menor."
  refusal.none_in_range: "Nesse intervalo não há lançamento que você possa alterar aqui."
  refusal.none_picked: "Nenhum lançamento que você possa alterar aqui corresponde a isto: {1}."
  refusal.no_last_entry: "Você ainda não salvou nenhum lançamento."
