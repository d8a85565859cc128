messages:
  note.album_caption: Diese Karte gilt nur für das Foto mit der Unterschrift. Wenn die anderen Fotos weitere Belege sind, sende jedes einzeln.
  note.album_part: Dieses Foto kam zusammen mit anderen. Wenn sie denselben Einkauf zeigen, bestätige nur eine Karte.
  refusal.picture_too_large: Das Bild hat mehr als {1} Megapixel. Sende eine kleinere Kopie oder einen Screenshot davon.
  refusal.model_context: Das ist mehr, als das Modell auf einmal lesen kann. Wer den Bot betreibt, kann dem Modell einen größeren Kontext geben. Du kannst weiterhin einen Eintrag wie `Einkauf 42,10` tippen.
