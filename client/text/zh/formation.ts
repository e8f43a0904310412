import type { FormationText } from '../formation-text.ts';

export const FORMATION_ZH: FormationText = {
  roles: {
    beef: { name: '煎肉', does: '取牛肉并煎熟。' },
    lettuce: { name: '切菜', does: '取生菜并切好。' },
    assemble: { name: '装盘', does: '把食材装到盘里。' },
    serve: { name: '上菜', does: '把汉堡送到出餐口。' },
    evaluate: { name: '评价', does: '给别人打 1 到 7 分。' },
    feedback: { name: '反馈', does: '发起一对一交谈。' },
    request: { name: '请求', does: '请别人做一件事。' },
  },
  anyone: '人人都可以取面包和盘子、清理和灭火。',
  relations: { superior: '上级', peer: '平级', subordinate: '下级' },
  structures: { flat: '扁平', singleTier: '单层级', multiTier: '多层级' },
  links: {
    peer: { tag: '平级', said: (one, other) => `${one}和${other}是平级` },
    superior: { tag: '领导', said: (above, below) => `${above}领导${below}` },
  },
  graph: '团队结构',
  you: '你',
  comma: '、',
  persona: {
    age: '年龄',
    gender: '性别',
    education: '学历',
    occupation: '职业',
    personality: '性格',
    skills: '技能',
    workStyle: '工作风格',
    likes: '喜欢',
    dislikes: '不喜欢',
  },
  sharedModel: { title: '共享心智模型', task: '关于任务', team: '关于团队' },
};
