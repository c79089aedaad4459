import type { Vocabulary } from "./types.ts";

export const pt: Vocabulary = {
  language: "pt",
  connect: ["Conectar", "Convidar {name} para se conectar"],
  more: ["Mais"],
  pending: ["Pendente"],
  accept: ["Aceitar"],
  sendWithoutNote: ["Enviar sem nota"],
  otherAct: ["Seguir*", "Parar de seguir*", "Ignorar*", "Fechar*", "Cancelar*", "Remover*", "Denunciar*"],
  next: ["Avançar"],
  anonymous: ["Usuário do LinkedIn"],
  noResults: ["Nenhum resultado*", "Nenhuma vaga*"],
  saveJob: ["Salvar", "Salvar vaga"],
  easyApply: ["Candidatura simplificada"],
  jobClosed: ["Não aceita mais candidaturas*"],
  aboutJob: ["Sobre a vaga"],
  workType: ["Remoto", "Híbrido", "Presencial"],
  employmentType: ["Tempo integral"],
};
