import { selectCatalog } from "../../data/i18n";

const en = {
  generatedLabels: "Guesses",
  labels: "Labels",
  labelsHint: "Up to three, with commas between.",
  confirmLabels: "Accept guesses",
  saveLabels: "Save labels",
  deletePhoto: "Delete photo",
  labelsChanged: "Photo labels changed",
  photoDeleted: "Photo deleted.",
  photoAlt: (time: string) => `Photo from ${time}`,
  generatedLabelsWarning: (model: string) =>
    `By ${model}, which may be wrong. Never eat or touch anything on its word.`,
  generatedLabel: (label: string) => `${label}?`,

  title: "Photos",
  emptyTitle: "What caught your eye",
  emptyBody: "Take a photo during a walk, or send one to your bot.",
  olderPhotos: "Older photos",
};

const es: typeof en = {
  generatedLabels: "Suposiciones",
  labels: "Etiquetas",
  labelsHint: "Hasta tres, separadas por comas.",
  confirmLabels: "Aceptar suposiciones",
  saveLabels: "Guardar etiquetas",
  deletePhoto: "Eliminar foto",
  labelsChanged: "Etiquetas de la foto cambiadas",
  photoDeleted: "Foto eliminada.",
  photoAlt: (time) => `Foto (${time})`,
  generatedLabelsWarning: (model) =>
    `Según ${model}, que puede equivocarse. Nunca comas ni toques nada fiándote de esto.`,
  generatedLabel: (label) => `¿${label}?`,
  title: "Fotos",
  emptyTitle: "Lo que te llamó la atención",
  emptyBody: "Haz una foto durante un paseo o envíasela a tu bot.",
  olderPhotos: "Fotos anteriores",
};

export const messages = selectCatalog({ en, es });
