format:
  weekdays: [dom, seg, ter, qua, qui, sex, sáb]
  short_months: [jan, fev, mar, abr, mai, jun, jul, ago, set, out, nov, dez]
  months: [janeiro, fevereiro, março, abril, maio, junho, julho, agosto, setembro, outubro, novembro, dezembro]
  day: "{day} {month}"
  day_with_weekday: "{weekday} {day} {month}"
  day_with_year: "{day} {month} {year}"
  month: "{month} de {year}"
