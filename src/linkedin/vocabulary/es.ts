import type { Vocabulary } from "./types.ts";

export const es: Vocabulary = {
  language: "es",
  connect: ["Conectar", "Invita a {name} a conectar"],
  more: ["Más"],
  pending: ["Pendiente"],
  accept: ["Aceptar"],
  sendWithoutNote: ["Enviar sin nota"],
  send: ["Enviar"],
  otherAct: [
    "Seguir*",
    "Dejar de seguir*",
    "Ignorar*",
    "Descartar*",
    "Cerrar*",
    "Cancelar*",
    "Eliminar*",
    "Denunciar*",
  ],
  next: ["Siguiente"],
  anonymous: ["Miembro de LinkedIn"],
  noResults: ["No se han encontrado *"],
  saveJob: ["Guardar"],
  easyApply: ["Solicitud sencilla"],
  jobClosed: ["Ya no se aceptan solicitudes*"],
  saveEdit: ["Guardar"],
  notify: ["*notificar*", "*tu red*"],
};
