messages:
  note.album_caption: Cette carte ne vaut que pour la photo qui porte la légende. Si les autres photos sont d’autres reçus, envoie-les une par une.
  note.album_part: Cette photo est arrivée avec d’autres. Si elles montrent le même achat, ne confirme qu’une seule carte.
  refusal.picture_too_large: Cette image dépasse {1} mégapixels. Envoie une copie plus petite ou une capture d’écran.
  refusal.model_context: C’est plus que ce que le modèle peut lire en une fois. La personne qui gère le bot peut lui donner un contexte plus grand. Tu peux toujours écrire par exemple `courses 42,10`.
