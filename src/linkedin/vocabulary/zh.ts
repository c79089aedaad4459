import type { Vocabulary } from "./meanings.ts";

export const zh: Vocabulary = {
  language: "zh",
  connect: ["加为好友", "邀请{name}加为好友", "建立關係", "邀請{name}加為好友"],
  more: ["更多"],
  pending: ["待处理", "未回覆"],
  accept: ["接受"],
  addNote: ["添加消息"],
  sendWithoutNote: ["发送时不添加备注", "不附加備註即傳送"],
  send: ["发送"],
  otherAct: ["关注*", "取消*", "忽略*", "关闭*", "移除*", "删除*", "举报*"],
  next: ["下一页"],
  anonymous: ["领英会员"],
  noResults: ["未找到结果*"],
  startPost: ["发动态"],
  postEditor: ["内容创建文本编辑器"],
  aboutJob: ["关于职位"],
  contactInfo: ["联系方式"],
  about: ["个人简介"],
  experience: ["工作经历"],
  education: ["教育经历"],
  skills: ["技能"],
};
