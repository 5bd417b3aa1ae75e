import { selectCatalog } from "../../data/i18n";

const en = {
  title: "Dogs",
  emptyTitle: "Who walks with you?",
  emptyBody: "Add your dog and a daily goal, and see today's minutes before every walk.",
  addDog: "Add a dog",
  editDog: (name: string) => `Edit ${name}`,
  viewWalks: (name: string) => `Walks with ${name}`,
  unnamedWalksHint: "A dog walk that names no dog counts for all of them.",
  nameLabel: "Name",
  goalLabel: "Daily goal in minutes (0 for none)",
  choosePhoto: "Choose a photo",
  removePhoto: "Remove photo",
  save: "Save",
  delete: "Delete",
  dogSaved: "Dog saved",
  photoChanged: "Dog's photo changed",
  dogDeleted: "Dog deleted. The walks stay.",
};

const es: typeof en = {
  title: "Perros",
  emptyTitle: "¿Quién pasea contigo?",
  emptyBody: "Añade a tu perro con un objetivo diario y verás los minutos de hoy antes de cada paseo.",
  addDog: "Añadir un perro",
  editDog: (name) => `Editar a ${name}`,
  viewWalks: (name) => `Paseos con ${name}`,
  unnamedWalksHint: "Un paseo con perro en el que no eliges ninguno cuenta para todos.",
  nameLabel: "Nombre",
  goalLabel: "Objetivo diario en minutos (0 si no hay)",
  choosePhoto: "Elegir una foto",
  removePhoto: "Quitar la foto",
  save: "Guardar",
  delete: "Eliminar",
  dogSaved: "Perro guardado",
  photoChanged: "Foto del perro cambiada",
  dogDeleted: "Perfil eliminado. Los paseos se conservan.",
};

export const messages = selectCatalog({ en, es });
