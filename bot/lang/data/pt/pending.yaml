messages:
  pending.for_member.one: "{1} lançamento não salvo espera por {2}, que pode concluí-lo ou cancelá-lo com `/pending`."
  pending.for_member.other: "{1} lançamentos não salvos esperam por {2}, que pode concluí-los ou cancelá-los com `/pending`."
  pending.for_adult.one: "{1} lançamento não salvo espera a confirmação de um adulto."
  pending.for_adult.other: "{1} lançamentos não salvos esperam a confirmação de um adulto."
  pending.for_owner.one: "{1} lançamento não salvo espera a confirmação de um titular."
  pending.for_owner.other: "{1} lançamentos não salvos esperam a confirmação de um titular."
