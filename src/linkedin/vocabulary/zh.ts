import type { Vocabulary } from "./types.ts";

export const zh: Vocabulary = {
  language: "zh",
  connect: ["加为好友", "邀请{name}加为好友"],
  more: ["更多"],
  pending: ["待处理"],
  accept: ["接受"],
  addNote: ["添加消息"],
  sendWithoutNote: ["发送时不添加备注"],
  send: ["发送"],
  otherAct: ["关注*", "取消*", "忽略*", "关闭*", "移除*", "删除*", "举报*"],
  next: ["下一页"],
  anonymous: ["领英会员"],
  noResults: ["未找到结果*"],
};
